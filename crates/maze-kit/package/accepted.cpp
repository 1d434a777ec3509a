// Breadth-first search. What a walker may do depends on where it is and on the way it came,
// so a state is an intersection and a heading. It is C++11.
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>

using State = std::tuple<int, int, int>;  // row, column, heading
using Signs = std::map<State, std::string>;
using Route = std::deque<State>;

const std::string HEADINGS = "NESW";  // clockwise
const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

State walk(State state, char turn) {
    int row, col, heading;
    std::tie(row, col, heading) = state;
    heading = (heading + (turn == 'F' ? 0 : turn == 'R' ? 1 : 3)) % 4;
    return State(row + DOWN[heading], col + RIGHT[heading], heading);
}

Route shortest_route(Signs& signs, State start, int goal_row, int goal_col) {
    // The search starts after the first step, so the entrance can be visited like any other.
    const State first = walk(start, 'F');
    std::map<State, State> previous{{first, start}};
    std::queue<State> queue;
    for (queue.push(first); !queue.empty(); queue.pop()) {
        const State state = queue.front();
        if (std::get<0>(state) == goal_row && std::get<1>(state) == goal_col) {
            Route route{state};
            while (route.front() != first) route.push_front(previous[route.front()]);
            route.push_front(start);
            return route;
        }
        for (char turn : signs[state]) {
            const State next = walk(state, turn);
            if (previous.emplace(next, state).second) queue.push(next);
        }
    }
    return {};
}

int main() {
    std::string name, word;
    while (std::cin >> name && name != "END") {
        int row, col, goal_row, goal_col;
        std::cin >> row >> col >> word >> goal_row >> goal_col;
        const State start(row, col, HEADINGS.find(word[0]));
        Signs signs;
        while (std::cin >> row && row != 0) {
            std::cin >> col;
            while (std::cin >> word && word != "*") {
                signs[State(row, col, HEADINGS.find(word[0]))] += word.substr(1);
            }
        }
        const Route route = shortest_route(signs, start, goal_row, goal_col);
        std::cout << name << (route.empty() ? "\n  No Solution Possible" : "");
        for (size_t index = 0; index < route.size(); index++) {
            std::cout << (index % 10 == 0 ? "\n  (" : " (") << std::get<0>(route[index]) << ','
                      << std::get<1>(route[index]) << ')';
        }
        std::cout << '\n';
    }
}
