class Solution {
public:
    bool hasCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
            // In a cycle, `fast` gains one node a turn, so it cannot jump over `slow`.
            if (slow == fast) return true;
        }
        return false;
    }
};
