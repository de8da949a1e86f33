import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Mines bot to start from. It avoids the mines that one number shows, and otherwise guesses.
 *
 * <p>Try it with:
 * parlor mines tournament --program "me=java MinesBot.java" --report report
 */
public class MinesBot {
  private static final char COVERED = 'O';

  record Cell(int row, int col) {}

  /** The cell to uncover. Each row has a digit for an open cell, and O for a covered one. */
  static Cell choose(String[] rows, int mineCount) {
    List<Cell> covered = new ArrayList<>();
    Set<Cell> mines = new HashSet<>();
    for (int row = 0; row < rows.length; row++) {
      for (int col = 0; col < rows[row].length(); col++) {
        char shown = rows[row].charAt(col);
        List<Cell> around = coveredNeighbours(rows, row, col);
        if (shown == COVERED) {
          covered.add(new Cell(row, col));
        } else if (shown - '0' == around.size()) {
          mines.addAll(around);
        }
      }
    }
    // Your turn: can you find a cell that is certainly safe?
    covered.removeAll(mines);
    return covered.get(0);
  }

  static List<Cell> coveredNeighbours(String[] rows, int row, int col) {
    List<Cell> cells = new ArrayList<>();
    for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, rows.length); r++) {
      for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, rows[r].length()); c++) {
        if (rows[r].charAt(c) == COVERED) {
          cells.add(new Cell(r, c));
        }
      }
    }
    return cells;
  }

  /** Answers each position. Print anything else to System.err. */
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextLine()) {
      String line = input.nextLine();
      String[] rows = field(line, "rows").split(",");
      Cell cell = choose(rows, Integer.parseInt(field(line, "mines")));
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
