import java.util.*;

public class Main {
    static class Position {
        int row, col, heading;
        Position previous;

        Position(int row, int col, int heading, Position previous) {
            this.row = row;
            this.col = col;
            this.heading = heading;
            this.previous = previous;
        }

        Position move(int h) {
            return new Position(row + DR[h], col + DC[h], h, this);
        }

        public String toString() {
            return "(" + row + "," + col + ")";
        }
    }

    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static String[][][] signs;

    static Position search(Position start, int goalRow, int goalCol) {
        if (start.row == goalRow && start.col == goalCol) return start;
        boolean[][][] seen = new boolean[10][10][4];
        Queue<Position> queue = new LinkedList<>();
        queue.add(start.move(start.heading));
        while (!queue.isEmpty()) {
            Position p = queue.poll();
            if (p.row < 1 || p.row > 9 || p.col < 1 || p.col >= 9) continue;
            if (seen[p.row][p.col][p.heading]) continue;
            seen[p.row][p.col][p.heading] = true;
            if (p.row == goalRow && p.col == goalCol) return p;
            String s = signs[p.row][p.col][p.heading];
            if (s == null) continue;
            if (s.contains("F")) queue.add(p.move(p.heading));
            if (s.contains("L")) queue.add(p.move((p.heading + 3) % 4));
            else if (s.contains("R")) queue.add(p.move((p.heading + 1) % 4));
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        while (in.hasNext()) {
            String name = in.next();
            if (name.equalsIgnoreCase("END")) break;
            Position start = new Position(in.nextInt(), in.nextInt(), "NESW".indexOf(in.next()), null);
            int goalRow = in.nextInt(), goalCol = in.nextInt();
            signs = new String[10][10][4];
            for (int r = in.nextInt(); r != 0; r = in.nextInt()) {
                int c = in.nextInt();
                for (String w = in.next(); !w.equals("*"); w = in.next()) {
                    int h = "NESW".indexOf(w.charAt(0));
                    signs[r][c][h] = (signs[r][c][h] == null ? "" : signs[r][c][h]) + w.substring(1);
                }
            }
            out.append(name).append("\n");
            Position p = search(start, goalRow, goalCol);
            if (p == null) {
                out.append("  No Solution Possible\n");
                continue;
            }
            Stack<Position> stack = new Stack<>();
            for (; p != null; p = p.previous) stack.push(p);
            while (!stack.isEmpty()) {
                out.append(" ");
                for (int i = 0; i < 10 && !stack.isEmpty(); i++) out.append(" ").append(stack.pop());
                out.append("\n");
            }
        }
        System.out.print(out);
    }
}
