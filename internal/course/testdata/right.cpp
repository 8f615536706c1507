// A correct answer to CS300's homework, written as students write it, for the tests and benchmarks.
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

// Sides are left, right, up and down, so side ^ 1 is the opposite one.
const int stepX[] = {-1, 1, 0, 0}, stepY[] = {0, 0, 1, -1};

struct Place { int x, y; };
struct Room { bool wall[4] = {true, true, true, true}; bool visited = false; };
using Grid = std::vector<std::vector<Room>>;

template <class T>
class Trail {
    struct Link { T value; Link* below; };
    Link* head = nullptr;
public:
    ~Trail() { while (head) drop(); }
    bool isEmpty() const { return !head; }
    T last() const { return head->value; }
    void add(T value) { head = new Link{value, head}; }
    void drop() { Link* old = head; head = head->below; delete old; }
};

// walk goes depth first from a place until it stands on the goal. It knocks walls down, or else keeps to them.
std::vector<Place> walk(Grid& grid, Place start, Place goal, bool carves) {
    int rows = grid.size(), cols = grid[0].size();
    for (auto& row : grid)
        for (auto& room : row) room.visited = false;
    Trail<Place> trail;
    trail.add(start);
    grid[start.y][start.x].visited = true;
    while (!trail.isEmpty() && (trail.last().x != goal.x || trail.last().y != goal.y)) {
        Place at = trail.last();
        int sides[4], count = 0;
        for (int side = 0; side < 4; side++) {
            int x = at.x + stepX[side], y = at.y + stepY[side];
            bool inside = x >= 0 && x < cols && y >= 0 && y < rows;
            if (inside && !grid[y][x].visited && (carves || !grid[at.y][at.x].wall[side])) sides[count++] = side;
        }
        if (count == 0) {
            trail.drop();
            continue;
        }
        int side = sides[rand() % count];
        Place next = {at.x + stepX[side], at.y + stepY[side]};
        grid[at.y][at.x].wall[side] = grid[next.y][next.x].wall[side ^ 1] = false;
        grid[next.y][next.x].visited = true;
        trail.add(next);
    }
    std::vector<Place> steps;
    for (; !trail.isEmpty(); trail.drop()) steps.push_back(trail.last());
    return {steps.rbegin(), steps.rend()};
}

int main() {
    srand(time(0));
    int count, rows, cols, chosen;
    std::cin >> count >> rows >> cols;
    std::vector<Grid> grids(count, Grid(rows, std::vector<Room>(cols)));
    for (int id = 1; id <= count; id++) {
        walk(grids[id - 1], {0, 0}, {-1, -1}, true);
        std::ofstream file("maze_" + std::to_string(id) + ".txt");
        file << rows << " " << cols << "\n";
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < cols; x++) {
                bool* wall = grids[id - 1][y][x].wall;
                file << "x=" << x << " y=" << y << " l=" << wall[0] << " r=" << wall[1] << " u=" << wall[2] << " d=" << wall[3] << "\n";
            }
    }
    Place entry, exit;
    std::cin >> chosen >> entry.x >> entry.y >> exit.x >> exit.y;
    std::string name = "maze_" + std::to_string(chosen) + "_path";
    for (int number : {entry.x, entry.y, exit.x, exit.y}) name += "_" + std::to_string(number);
    std::ofstream file(name + ".txt");
    for (Place step : walk(grids[chosen - 1], entry, exit, false)) file << step.x << " " << step.y << "\n";
    file.close();

    std::cin.ignore(1000, '\n');
    while (std::cin.get() != '\n') {} // keeps a console window open until Enter
}
