import java.io.*;
import java.util.*;

public class Main {
    static class Card {
        final int rank;
        final boolean red;

        Card(String s) {
            rank = Integer.parseInt(s.substring(0, s.length() - 1));
            red = s.endsWith("R");
        }

        int signed() { return red ? rank : -rank; }
    }

    static class Game {
        Card[] slots = new Card[8];
        char[] kind = "LRLRLRLR".toCharArray();
        Card[] hands = new Card[2];
        int axel, birgit;

        Game copy() {
            Game g = new Game();
            g.slots = slots.clone();
            g.kind = kind.clone();
            g.hands = hands.clone();
            g.axel = axel;
            g.birgit = birgit;
            return g;
        }

        void award(Card a, Card b, Card c) {
            int sum = a.rank + b.rank + c.rank;
            if (a.signed() + b.signed() + c.signed() > 0) axel += sum;
            else birgit += sum;
        }

        Game floor(int i, int who, Card laid, Card kept) {
            Game g = copy();
            g.award(slots[i], slots[i + 1], laid);
            g.slots[i] = laid;
            g.kind[i] = 'F';
            g.kind[i + 1] = 'x';
            g.hands[who] = kept;
            return g;
        }

        Game peak(int i, int who, Card left, Card right) {
            Game g = copy();
            g.award(slots[i], left, right);
            g.slots[i] = left;
            g.slots[i + 1] = right;
            g.kind[i] = 'L';
            g.kind[i + 1] = 'R';
            g.hands[who] = null;
            return g;
        }
    }

    static Card[] deck;

    static int play(Game g, int next, int who, int alpha, int beta) {
        if (next == deck.length) {
            int v = g.axel - g.birgit;
            for (Card c : g.hands) if (c != null) v += c.signed();
            return v;
        }
        Card drawn = deck[next], held = g.hands[who];
        List<Game> options = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            if (g.kind[i] == 'R' && g.kind[i + 1] == 'L') {
                options.add(g.floor(i, who, drawn, held));
                if (held != null) options.add(g.floor(i, who, held, drawn));
            }
            if (g.kind[i] == 'F' && held != null) {
                options.add(g.peak(i, who, drawn, held));
                options.add(g.peak(i, who, held, drawn));
            }
        }
        if (held == null) {
            Game h = g.copy();
            h.hands[who] = drawn;
            options.add(h);
        }
        for (Game o : options) {
            int v = play(o, next + 1, 1 - who, alpha, beta);
            if (who == 0) alpha = Math.max(alpha, v);
            else beta = Math.min(beta, v);
            if (alpha >= beta) break;
        }
        return who == 0 ? alpha : beta;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        for (int t = 1; sc.hasNext(); t++) {
            String name = sc.next();
            if (name.equals("End")) break;
            deck = new Card[2 * sc.nextInt()];
            for (int i = 0; i < deck.length; i++) deck[i] = new Card(sc.next());
            Game g = new Game();
            System.arraycopy(deck, 0, g.slots, 0, 8);
            int v = play(g, 8, deck[0].red ? 0 : 1, -1000, 1000);
            if (name == "Birgit") v = -v;
            System.out.print("Case " + t + ": ");
            if (v == 0) System.out.println("Axel and Birgit tie");
            else System.out.println(name + (v > 0 ? " wins " : " loses ") + Math.abs(v));
        }
    }
}
