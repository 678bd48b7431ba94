class MinStack:
    def __init__(self):
        self.items = []
        # The items that were the least, or equal to it, when they were pushed.
        self.minimums = []

    def push(self, val: int) -> None:
        self.items.append(val)
        if not self.minimums or val <= self.getMin():
            self.minimums.append(val)

    def pop(self) -> None:
        if self.items.pop() == self.getMin():
            self.minimums.pop()

    def top(self) -> int:
        return self.items[-1]

    def getMin(self) -> int:
        return self.minimums[-1]
