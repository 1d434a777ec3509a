#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Cell {
	bool allow[4][4];
	int steps[4];
	int came[4];
};

int toInt(char c) {
	if (c == 'N') return 0;
	if (c == 'W') return 1;
	if (c == 'S') return 2;
	return 3;
}

void oneMaze(string name) {
	Cell grid[11][11];
	int rowMove[4] = { -1, 0, 1, 0 };
	int colMove[4] = { 0, -1, 0, 1 };
	int startRow, startCol, endRow, endCol, row, col;
	char startDir;
	cin >> startRow >> startCol >> startDir >> endRow >> endCol;
	for (int i = 0; i < 11; i++)
		for (int j = 0; j < 11; j++)
			for (int k = 0; k < 4; k++)
				grid[i][j].steps[k] = 0;
	cin >> row;
	while (row != 0) {
		string word;
		cin >> col >> word;
		while (word != "*") {
			int d = toInt(word[0]);
			for (int i = 1; i < word.length(); i++) {
				if (word[i] == 'F') grid[row][col].allow[d][d] = true;
				if (word[i] == 'L') grid[row][col].allow[d][(d + 1) % 4] = true;
				if (word[i] == 'R') grid[row][col].allow[d][(d + 3) % 4] = true;
			}
			cin >> word;
		}
		cin >> row;
	}
	queue<int> rows, cols, dirs;
	int d = toInt(startDir);
	rows.push(startRow + rowMove[d]); cols.push(startCol + colMove[d]); dirs.push(d);
	grid[rows.front()][cols.front()].steps[d] = 1;
	grid[rows.front()][cols.front()].came[0] = d;
	bool solved = false;
	while (!rows.empty() && !solved) {
		row = rows.front(); col = cols.front(); d = dirs.front();
		rows.pop(); cols.pop(); dirs.pop();
		if (row == endRow && col == endCol) solved = true;
		else for (int k = 0; k < 4; k++) {
			int r = row + rowMove[k], c = col + colMove[k];
			if (r < 1 || r > 9 || c < 1 || c > 9) continue;
			if (grid[row][col].allow[d][k] && grid[r][c].steps[k] == 0) {
				grid[r][c].steps[k] = grid[row][col].steps[d] + 1;
				grid[r][c].came[0] = d;
				rows.push(r); cols.push(c); dirs.push(k);
			}
		}
	}
	cout << name << endl;
	if (!solved) {
		cout << "  No Solution Possible." << endl;
		return;
	}
	int n = grid[row][col].steps[d], R[400], C[400];
	for (int i = 0; i <= n; i++) {
		R[i] = row; C[i] = col;
		int before = grid[row][col].came[0];
		row -= rowMove[d]; col -= colMove[d];
		d = before;
	}
	cout << " ";
	for (int i = n; i >= 0; i--) {
		cout << " (" << R[i] << "," << C[i] << ")";
		if (i > 0 && i % 10 == 0) cout << endl << " ";
	}
	cout << endl;
}

int main() {
	string name;
	while (cin >> name && name != "END") oneMaze(name);
	return 0;
}
