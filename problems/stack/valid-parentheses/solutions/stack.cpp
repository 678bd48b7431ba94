class Solution {
public:
    bool isValid(string s) {
        // The closing brackets that are owed, with the most urgent on top.
        stack<char> owed;
        for (char bracket : s) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (owed.empty() || owed.top() != bracket) return false;
            else owed.pop();
        }
        return owed.empty();
    }
};
