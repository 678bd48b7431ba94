class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        // With a dummy in front, even the head has a node before it.
        ListNode dummy(0, head);
        ListNode* lead = &dummy;
        ListNode* before = &dummy;
        for (int i = 0; i < n; i++) lead = lead->next;
        while (lead->next) {
            lead = lead->next;
            before = before->next;
        }
        before->next = before->next->next;
        return dummy.next;
    }
};
