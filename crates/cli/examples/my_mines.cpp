// A minesweeper (扫雷) solution with one bug, for trying out `tally stress`. It passes the sample.
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> clues(n);
    for (int &clue : clues) std::cin >> clue;

    int layouts = 0;
    for (int first : {0, 1}) {
        int above = 0, here = first;
        for (int clue : clues) {
            int below = clue - above - here;
            above = here;
            here = below;
        }
        if (here == 0) ++layouts;
    }
    std::cout << layouts << '\n';
}
