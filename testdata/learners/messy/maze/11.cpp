#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

enum Heading { North, East, South, West };

struct Walker {
    int row, col;
    Heading heading;
    Walker advanced(int turn) const {
        Heading h = static_cast<Heading>((heading + turn + 4) % 4);
        return Walker{row + (h == South) - (h == North), col + (h == East) - (h == West), h};
    }
    bool operator<(const Walker &o) const {
        if (row != o.row) return row < o.row;
        if (col != o.col) return col < o.col;
        return heading < o.heading;
    }
};

class Maze {
public:
    bool load(std::istream &in) {
        if (!(in >> name_) || name_ == "END") return false;
        char h;
        in >> start_.row >> start_.col >> h >> goalRow_ >> goalCol_;
        start_.heading = parse(h);
        rows_ = start_.row;
        cols_ = start_.col;
        turns_.clear();
        int r, c;
        while (in >> r && r != 0) {
            in >> c;
            rows_ = std::max(rows_, r);
            cols_ = std::max(cols_, c);
            std::string sign;
            while (in >> sign && sign != "*")
                for (std::size_t i = 1; i < sign.size(); ++i)
                    turns_[Walker{r, c, parse(sign[0])}].push_back(sign[i] == 'L' ? -1 : sign[i] == 'R');
        }
        return true;
    }

    std::vector<Walker> solve() {
        std::map<Walker, bool> done;
        std::queue<std::vector<Walker> > open;
        open.push({start_, start_.advanced(0)});
        while (!open.empty()) {
            std::vector<Walker> path = open.front();
            open.pop();
            Walker w = path.back();
            if (w.row > rows_ || w.col > cols_ || done[w]) continue;
            if (w.row == goalRow_ && w.col == goalCol_) return path;
            done[w] == true;
            for (int t : turns_[w]) {
                path.push_back(w.advanced(t));
                open.push(path);
                path.pop_back();
            }
        }
        return {};
    }

    void report(std::ostream &out) {
        std::vector<Walker> path = solve();
        out << name_;
        if (path.empty()) out << "\n  No Solution Possible";
        for (std::size_t i = 0; i < path.size(); ++i)
            out << (i % 10 == 0 ? "\n  " : " ") << '(' << path[i].row << ", " << path[i].col << ')';
        out << std::endl;
    }

private:
    static Heading parse(char c) { return static_cast<Heading>(std::string("NESW").find(c)); }
    std::string name_;
    Walker start_;
    int goalRow_, goalCol_, rows_, cols_;
    std::map<Walker, std::vector<int> > turns_;
};

int main() {
    Maze maze;
    while (maze.load(std::cin)) maze.report(std::cout);
}
