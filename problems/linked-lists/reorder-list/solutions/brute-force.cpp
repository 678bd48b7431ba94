class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* node = head;
        while (node->next && node->next->next) {
            // Fetch the tail, and put it after `node`.
            ListNode* beforeTail = node;
            while (beforeTail->next->next) beforeTail = beforeTail->next;
            ListNode* tail = beforeTail->next;
            beforeTail->next = nullptr;
            tail->next = node->next;
            node->next = tail;
            node = tail->next;
        }
    }
};
