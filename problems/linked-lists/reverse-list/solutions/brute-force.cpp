class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode dummy;
        ListNode* tail = &dummy;
        // `taken` is the node that was copied last. Walk to the one before it, again and again.
        ListNode* taken = nullptr;
        while (taken != head) {
            ListNode* node = head;
            while (node->next != taken) node = node->next;
            tail->next = new ListNode(node->val);
            tail = tail->next;
            taken = node;
        }
        return dummy.next;
    }
};
