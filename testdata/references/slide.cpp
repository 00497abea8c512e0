#include <iostream>
#include <string>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

// Slides a row to the left, and joins equal neighbours once.
vector<int> slide(const vector<int> &row) {
    vector<int> out;
    bool joined = false;
    for (int tile : row) {
        if (tile == 0) {
            continue;
        }
        if (!out.empty() && out.back() == tile && !joined) {
            out.back() *= 2;
            joined = true;
        } else {
            out.push_back(tile);
            joined = false;
        }
    }
    out.resize(row.size());
    return out;
}

// Says whether no cell is empty and no neighbours are equal.
bool stuck(const Grid &grid) {
    for (size_t y = 0; y < grid.size(); y++) {
        for (size_t x = 0; x < grid[y].size(); x++) {
            if (grid[y][x] == 0 || (x > 0 && grid[y][x] == grid[y][x - 1]) || (y > 0 && grid[y][x] == grid[y - 1][x])) {
                return false;
            }
        }
    }
    return true;
}

// Writes runs of moves with their counts: pack("LLLU") is "3LU".
string pack(const string &moves) {
    string out;
    for (size_t i = 0, n; i < moves.size(); i += n) {
        n = 1;
        while (i + n < moves.size() && moves[i + n] == moves[i]) {
            n++;
        }
        if (n > 1) {
            out += to_string(n);
        }
        out += moves[i];
    }
    return out;
}

int main() {
    cout << slide({2, 2, 0, 4})[0] << "\n";
}
