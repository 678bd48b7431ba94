class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (ListNode* node = head; node; node = node->next) nodes.push_back(node);
        int left = 0;
        int right = ssize(nodes) - 1;
        while (left < right) {
            nodes[left++]->next = nodes[right];
            if (left == right) break;
            nodes[right--]->next = nodes[left];
        }
        // The two meet at the new tail.
        nodes[left]->next = nullptr;
    }
};
