class Solution {
public:
    void reorderList(ListNode* head) {
        // `slow` stops on the last node of the front half, which gets the middle one, if any.
        ListNode* slow = head;
        ListNode* fast = head->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = reverse(slow->next);
        slow->next = nullptr;

        ListNode* front = head;
        while (back) {
            ListNode* moved = back;
            back = back->next;
            moved->next = front->next;
            front->next = moved;
            front = moved->next;
        }
    }

private:
    static ListNode* reverse(ListNode* node) {
        ListNode* reversed = nullptr;
        while (node) {
            ListNode* rest = node->next;
            node->next = reversed;
            reversed = node;
            node = rest;
        }
        return reversed;
    }
};
