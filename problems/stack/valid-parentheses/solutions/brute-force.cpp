class Solution {
public:
    bool isValid(string s) {
        while (true) {
            size_t before = s.size();
            for (string_view brackets : {"()", "[]", "{}"}) {
                for (size_t at = s.find(brackets); at != string::npos; at = s.find(brackets, at)) {
                    s.erase(at, 2);
                }
            }
            if (s.size() == before) return s.empty();
        }
    }
};
