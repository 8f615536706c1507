// A small CS300 program with one mistake, for trying out the Test page.
// Mend it and save the file: the page tests it again by itself.
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <vector>

template <class T>
class Stack {
    struct Node {
        T value;
        Node* below;
    };
    Node* head = nullptr;

public:
    ~Stack() { while (!empty()) pop(); }
    bool empty() const { return head == nullptr; }
    T top() const { return head->value; }
    void push(T value) { head = new Node{value, head}; }
    void pop() {
        Node* old = head;
        head = head->below;
        delete old;
    }
};

struct Cell {
    bool wall[4] = {true, true, true, true}; // left, right, up, down
    bool visited = false;
};
struct Place {
    int x, y;
};
using Maze = std::vector<std::vector<Cell>>; // maze[y][x]

const int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, 1, -1}, opposite[4] = {1, 0, 3, 2};
std::mt19937 dice(std::random_device{}());

// The sides of a cell behind which there is a cell that has not been visited.
std::vector<int> freshSides(const Maze& maze, Place at) {
    std::vector<int> sides;
    for (int side = 0; side < 4; side++) {
        int x = at.x + dx[side], y = at.y + dy[side];
        bool inside = x >= 0 && y >= 0 && y < (int)maze.size() && x < (int)maze[0].size();
        if (inside && !maze[y][x].visited) sides.push_back(side);
    }
    return sides;
}

Maze generate(int rows, int cols) {
    Maze maze(rows, std::vector<Cell>(cols));
    Stack<Place> stack;
    stack.push({0, 0});
    while (!stack.empty()) {
        Place at = stack.top();
        maze[at.y][at.x].visited = true;
        std::vector<int> sides = freshSides(maze, at);
        if (sides.empty()) {
            stack.pop();
            continue;
        }
        int side = sides[dice() % sides.size()];
        Place next = {at.x + dx[side], at.y + dy[side]};
        maze[at.y][at.x].wall[side] = false;
        maze[next.y][next.x].wall[opposite[side]] = false;
        stack.push(next);
    }
    return maze;
}

std::vector<Place> solve(Maze maze, Place entry, Place exit) {
    for (auto& row : maze)
        for (Cell& cell : row) cell.visited = false;
    Stack<Place> stack;
    stack.push(entry);
    std::vector<Place> seen = {entry}, path;
    while (stack.top().x != exit.x || stack.top().y != exit.y) {
        Place at = stack.top();
        maze[at.y][at.x].visited = true;
        int way = -1;
        for (int side : freshSides(maze, at))
            if (!maze[at.y][at.x].wall[side]) way = side;
        if (way < 0) {
            stack.pop();
            continue;
        }
        stack.push({at.x + dx[way], at.y + dy[way]});
        seen.push_back(stack.top());
    }
    for (; !stack.empty(); stack.pop()) path.insert(path.begin(), stack.top());
    return seen; // The mistake: the path is what the stack held, not every cell that was seen.
}

void save(const Maze& maze, int id) {
    std::ofstream file("maze_" + std::to_string(id) + ".txt");
    file << maze.size() << " " << maze[0].size() << "\n";
    for (size_t y = 0; y < maze.size(); y++)
        for (size_t x = 0; x < maze[0].size(); x++) {
            const bool* wall = maze[y][x].wall;
            file << "x=" << x << " y=" << y << " l=" << wall[0] << " r=" << wall[1]
                 << " u=" << wall[2] << " d=" << wall[3] << "\n";
        }
}

int main() {
    int count, rows, cols, id;
    std::cout << "Enter the number of mazes: ";
    std::cin >> count;
    std::cout << "Enter the number of rows and columns (M and N): ";
    std::cin >> rows >> cols;
    std::vector<Maze> mazes;
    for (int i = 1; i <= count; i++) {
        mazes.push_back(generate(rows, cols));
        save(mazes.back(), i);
    }
    std::cout << "All mazes are generated.\n\n";

    Place entry, exit;
    std::cout << "Enter a maze ID between 1 to " << count << " inclusive to find a path: ";
    std::cin >> id;
    std::cout << "Enter x and y coordinates of the entry points (x,y) or (column,row): ";
    std::cin >> entry.x >> entry.y;
    std::cout << "Enter x and y coordinates of the exit points (x,y) or (column,row): ";
    std::cin >> exit.x >> exit.y;

    std::string name = "maze_" + std::to_string(id) + "_path";
    for (int n : {entry.x, entry.y, exit.x, exit.y}) name += "_" + std::to_string(n);
    std::ofstream file(name + ".txt");
    for (Place at : solve(mazes[id - 1], entry, exit)) file << at.x << " " << at.y << "\n";
}
