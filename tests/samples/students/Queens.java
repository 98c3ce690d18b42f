/** A tutorial's program, with the bug that its first argument names. */
public class Queens {
    static int max;
    static int[] array;
    static int count;
    static String bug;

    public static void main(String[] args) {
        bug = args[0];
        max = Integer.parseInt(args[1]);
        array = new int[max];
        check(0);
        System.out.printf("一共有%d种解法%n", count);
    }

    static void check(int n) {
        if (n == max && !bug.equals("no-base-case")) {
            count++;
            for (int column : array) {
                System.out.print(column + " ");
            }
            System.out.println();
            return;
        }
        for (int i = 0; i < max; i++) {
            array[n] = i;
            if (judge(n)) {
                check(bug.equals("same-row") ? n : n + 1);
            }
        }
    }

    static boolean judge(int n) {
        for (int i = bug.equals("from-1") ? 1 : 0; i < n; i++) {
            int columns = array[n] - array[i];
            if (columns == 0 || n - i == (bug.equals("no-abs") ? columns : Math.abs(columns))) {
                return false;
            }
        }
        return true;
    }
}
