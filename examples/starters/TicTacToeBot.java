import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A k-in-a-row bot to start from. It completes a line if it can, or takes the first free cell.
 *
 * <p>Try it with:
 * parlor tictactoe tournament --program "me=java TicTacToeBot.java" --strength easy --report report
 */
public class TicTacToeBot {
  private static final char FREE = '.';
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  record Cell(int row, int col) {}

  /** The cell to play. Each row has X, O, and a dot for a free cell. The bot is "me", X or O. */
  static Cell choose(String[] rows, int lineLength, char me) {
    List<Cell> free = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      for (int col = 0; col < rows[row].length(); col++) {
        if (rows[row].charAt(col) == FREE) {
          free.add(new Cell(row, col));
        }
      }
    }
    for (Cell cell : free) {
      if (completesLine(rows, cell, me, lineLength)) {
        return cell;
      }
    }
    // Your turn: what will the opponent do next?
    return free.get(0);
  }

  static boolean completesLine(String[] rows, Cell cell, char piece, int lineLength) {
    for (int[] direction : DIRECTIONS) {
      int ahead = runLength(rows, cell, direction[0], direction[1], piece);
      int behind = runLength(rows, cell, -direction[0], -direction[1], piece);
      if (ahead + 1 + behind >= lineLength) {
        return true;
      }
    }
    return false;
  }

  /** How many such pieces follow a cell in one direction, without a gap. */
  static int runLength(String[] rows, Cell cell, int down, int right, char piece) {
    int row = cell.row() + down;
    int col = cell.col() + right;
    boolean isOnBoard = row >= 0 && row < rows.length && col >= 0 && col < rows[0].length();
    if (isOnBoard && rows[row].charAt(col) == piece) {
      return 1 + runLength(rows, new Cell(row, col), down, right, piece);
    }
    return 0;
  }

  /** Answers each position. Print anything else to System.err. */
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextLine()) {
      String line = input.nextLine();
      String[] rows = field(line, "rows").split(",");
      char me = Character.toUpperCase(field(line, "to_move").charAt(0));
      Cell cell = choose(rows, Integer.parseInt(field(line, "in_a_row")), me);
      System.out.println("{\"row\":" + cell.row() + ",\"col\":" + cell.col() + "}");
      System.out.flush();
    }
  }

  /** A field of a position, without its quotes and brackets. Java has no JSON of its own. */
  static String field(String line, String name) {
    Matcher value = Pattern.compile(name + ":(\\[.*?]|\\w+)").matcher(line.replace("\"", ""));
    value.find();
    return value.group(1).replace("[", "").replace("]", "");
  }
}
