// Exceptions, classes and what else needs the language's own library.
#include <bits/stdc++.h>
using namespace std;

struct Noisy {
    ~Noisy() { cout << "unwound "; }
};
struct Shape {
    virtual ~Shape() = default;
};
struct Named {
    virtual ~Named() = default;
    string name = "square";
};
struct Square : Shape, Named {};
struct Fault : runtime_error {
    using runtime_error::runtime_error;
};

void dive(int depth) {
    if (depth == 0) {
        Noisy noisy;
        throw Fault("deep");
    }
    dive(depth - 1);
    cout << "never";
}

int main() {
    for (string text : {"12x", "x", "99999999999"}) {
        try {
            cout << stoi(text) << ' ';
        } catch (const invalid_argument& error) {
            cout << "invalid " << error.what() << ' ';
        } catch (const logic_error&) {
            cout << "range\n";
        }
    }
    try {
        try {
            dive(5000);
        } catch (int) {
            cout << "never";
        } catch (...) {
            throw;
        }
    } catch (exception& error) {
        cout << error.what() << '\n';
    }
    try {
        vector<int>().at(1);
    } catch (out_of_range&) {
        try {
            throw "text";
        } catch (const char* text) {
            cout << text << '\n';
        }
    }
    shared_ptr<Shape> shape = make_shared<Square>();
    cout << dynamic_cast<Named*>(shape.get())->name << ' ' << to_string(2.5) << ' ' << stod("1e3") << '\n';
    cout << regex_replace("a12b3", regex("\\d+"), "#") << '\n';
}
