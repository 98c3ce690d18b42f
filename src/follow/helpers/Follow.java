import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Traces a Java program: compiles a copy that has calls of Recorder put in, and runs it. README.md
 * has the command line and the format of the trace.
 *
 * <p>The copy is made in one pass, in the order of the source, and gains no line break, so that
 * line numbers hold. Expressions are not entered, which leaves lambdas and anonymous classes alone.
 */
public final class Follow {
  private static final String RECORDER = "nqueensfollow.Recorder";
  /** The local that holds the Recorder of a call. */
  private static final String CALL = "$call";
  private static final int FIXED_ARGUMENTS = 4;
  private static final int EXIT_FAILURE = 2;

  private final String source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final StringBuilder copy = new StringBuilder();
  /** The names of the final variables of the file, any of which may be a constant. */
  private final Set<String> finals = new HashSet<>();
  /** The parameters and locals that can be read at this point, oldest first. */
  private final List<String> scope = new ArrayList<>();
  /** How much of the source is in the copy. */
  private int copied;
  /** The Recorder's method that takes this method's result, or null. */
  private String resultHook;
  /** Whether this method has a lambda or a class, which needs effectively final locals. */
  private boolean captures;

  private Follow(String source, CompilationUnitTree unit, SourcePositions positions) {
    this.source = source;
    this.unit = unit;
    this.positions = positions;
  }

  /** Takes HELPERS FILE MAIN_CLASS SIZE ARG... */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    if (args.length < FIXED_ARGUMENTS) {
      fail("Usage: java Follow.java HELPERS FILE MAIN_CLASS SIZE ARG...");
    }
    int size = Integer.parseInt(args[3]);
    String[] programArgs = Arrays.copyOfRange(args, FIXED_ARGUMENTS, args.length);
    Path classes = compile(Path.of(args[1]), Path.of(args[0], "Recorder.java"));
    // The platform's loader is the parent, so that a program may have its own class Follow.
    URL[] classPath = {classes.toUri().toURL()};
    ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
    loader.loadClass(RECORDER).getMethod("run", String.class, int.class, String[].class)
        .invoke(null, args[2], size, programArgs);
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(EXIT_FAILURE);
  }

  /** Compiles the program's copy and the recorder, and returns the folder of the classes. */
  private static Path compile(Path program, Path recorder) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Path classes = Files.createDirectories(Path.of("follow-classes"));
    String folder = classes.toString();
    List<String> options = List.of("-proc:none", "-nowarn", "-d", folder, "-classpath", folder);
    StringWriter messages = new StringWriter();

    String text = Files.readString(program);
    JavacTask parser = (JavacTask)
        compiler.getTask(messages, null, null, options, null, List.of(inMemory(program, text)));
    CompilationUnitTree unit = parser.parse().iterator().next();
    String copy = new Follow(text, unit, Trees.instance(parser).getSourcePositions()).instrument();

    List<JavaFileObject> files = new ArrayList<>();
    files.add(inMemory(program, copy));
    files.add(inMemory(recorder, Files.readString(recorder)));
    for (String other : System.getenv().getOrDefault("OTHERS", "").split("\n")) {
      if (!other.isEmpty()) {
        files.add(inMemory(Path.of(other), Files.readString(Path.of(other))));
      }
    }
    if (!compiler.getTask(messages, null, null, options, null, files).call()) {
      fail("The traced copy of the program does not compile:\n" + messages);
    }
    return classes;
  }

  private static JavaFileObject inMemory(Path path, String text) {
    return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private String instrument() {
    for (Tree tree : descendants(unit)) {
      if (tree instanceof VariableTree && isFinal((VariableTree) tree)) {
        finals.add(((VariableTree) tree).getName().toString());
      }
    }
    String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        type((ClassTree) declaration, prefix);
      }
    }
    insert(source.length(), "");
    return copy.toString();
  }

  private void type(ClassTree type, String prefix) {
    String binaryName = prefix + type.getSimpleName();
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree) {
        type((ClassTree) member, binaryName + "$");
      } else if (member instanceof MethodTree && ((MethodTree) member).getBody() != null) {
        method((MethodTree) member, type, binaryName);
      }
    }
  }

  private void method(MethodTree method, ClassTree owner, String binaryName) {
    boolean isConstructor = method.getReturnType() == null;
    String name = (isConstructor ? owner.getSimpleName() : method.getName()).toString();
    BlockTree body = method.getBody();
    resultHook = resultHook(method.getReturnType());
    captures = captures(body);
    scope.clear();
    for (VariableTree parameter : method.getParameters()) {
      if (!name.equals("main") || !parameter.getType().toString().endsWith("String[]")) {
        declare(parameter);
      }
    }

    // this() and super() may not be in a try block.
    List<? extends StatementTree> statements = body.getStatements();
    int first = afterConstructorCall(statements);
    int opening = first == 0 ? start(body) + 1 : end(statements.get(first - 1));
    // Annotations may be on the lines above the name.
    int namePosition = source.indexOf(name, Math.max(start(method), end(method.getModifiers())));
    boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
    insert(opening, String.format("%s %s = %s.enter(%s, \"%s\", \"%s\", %s, %s); try {",
        RECORDER, CALL, RECORDER, line(Math.max(start(method), namePosition)), name, binaryName,
        isStatic ? "null" : "this", variables()));
    statements(statements.subList(first, statements.size()));
    insert(end(body) - 1, "} finally { " + CALL + ".leave(); }");
  }

  private static String resultHook(Tree type) {
    if (!(type instanceof PrimitiveTypeTree)) {
      return null;
    }
    switch (((PrimitiveTypeTree) type).getPrimitiveTypeKind()) {
      case BOOLEAN:
        return "booleanResult";
      case INT:
        return "intResult";
      case LONG:
        return "longResult";
      default:
        return null;
    }
  }

  private static boolean captures(BlockTree body) {
    for (Tree tree : descendants(body)) {
      if (tree instanceof ClassTree || tree.getKind() == Tree.Kind.LAMBDA_EXPRESSION) {
        return true;
      }
    }
    return false;
  }

  /** Returns the index of the statement after this() or super(), or 0 if there is neither. */
  private static int afterConstructorCall(List<? extends StatementTree> statements) {
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof ExpressionStatementTree) {
        Tree call = ((ExpressionStatementTree) statements.get(i)).getExpression();
        if (call instanceof MethodInvocationTree) {
          String name = lastName(((MethodInvocationTree) call).getMethodSelect());
          if (name.equals("this") || name.equals("super")) {
            return i + 1;
          }
        }
      }
    }
    return 0;
  }

  /** Instruments the statements of a block or a case, whose variables end with it. */
  private void statements(List<? extends StatementTree> statements) {
    int outer = scope.size();
    int previousEnd = 0;
    for (StatementTree statement : statements) {
      // "int i, j;" is two trees that overlap.
      if (start(statement) >= previousEnd) {
        stepBefore(statement);
      }
      statement(statement);
      previousEnd = end(statement);
    }
    closeScope(outer);
  }

  /** Instruments a branch or a loop's body, in braces that hold the prologue as well. */
  private void body(StatementTree body, String prologue) {
    insert(start(body), "{" + prologue);
    statements(List.of(body));
    insert(end(body), "}");
  }

  /** Puts a step before the statement and its labels, which must stay next to their loop. */
  private void stepBefore(StatementTree statement) {
    StatementTree inner = statement;
    while (inner instanceof LabeledStatementTree) {
      inner = ((LabeledStatementTree) inner).getStatement();
    }
    if (needsStepBefore(inner)) {
      insert(start(statement), step(inner) + ";");
    }
  }

  private static boolean needsStepBefore(StatementTree statement) {
    switch (statement.getKind()) {
      case BLOCK:
      case EMPTY_STATEMENT:
      case WHILE_LOOP:
      case DO_WHILE_LOOP:
        return false;
      case FOR_LOOP:
        ForLoopTree loop = (ForLoopTree) statement;
        return !loop.getInitializer().isEmpty() || !loop.getUpdate().isEmpty();
      default:
        return !(statement instanceof ClassTree);
    }
  }

  /** Instruments what is inside a statement. */
  private void statement(StatementTree statement) {
    switch (statement.getKind()) {
      case BLOCK:
        statements(((BlockTree) statement).getStatements());
        break;
      case VARIABLE:
        local((VariableTree) statement);
        break;
      case LABELED_STATEMENT:
        statement(((LabeledStatementTree) statement).getStatement());
        break;
      case SYNCHRONIZED:
        statement(((SynchronizedTree) statement).getBlock());
        break;
      case IF:
        ifStatement((IfTree) statement);
        break;
      case FOR_LOOP:
        forLoop((ForLoopTree) statement);
        break;
      case ENHANCED_FOR_LOOP:
        forEachLoop((EnhancedForLoopTree) statement);
        break;
      case WHILE_LOOP:
        WhileLoopTree whileLoop = (WhileLoopTree) statement;
        testFirstLoop(whileLoop, whileLoop.getCondition(), whileLoop.getStatement());
        break;
      case DO_WHILE_LOOP:
        doLoop((DoWhileLoopTree) statement);
        break;
      case SWITCH:
        switchStatement((SwitchTree) statement);
        break;
      case TRY:
        tryStatement((TryTree) statement);
        break;
      case RETURN:
        returnStatement((ReturnTree) statement);
        break;
      default:
        break;
    }
  }

  /** A hook may read only what is surely assigned, so a bare local gets a value or is left out. */
  private void local(VariableTree variable) {
    if (variable.getInitializer() == null) {
      if (captures || isFinal(variable)) {
        return;
      }
      int end = end(variable);
      boolean endsInSeparator = ",;".indexOf(source.charAt(end - 1)) >= 0;
      insert(endsInSeparator ? end - 1 : end, " = " + defaultValue(variable.getType()));
    }
    declare(variable);
  }

  private static String defaultValue(Tree type) {
    if (!(type instanceof PrimitiveTypeTree)) {
      return "null";
    }
    return type.toString().equals("boolean") ? "false" : "0";
  }

  private void ifStatement(IfTree statement) {
    body(statement.getThenStatement(), "");
    if (statement.getElseStatement() != null) {
      body(statement.getElseStatement(), "");
    }
  }

  private void forLoop(ForLoopTree loop) {
    int outer = scope.size();
    for (StatementTree initializer : loop.getInitializer()) {
      statement(initializer);
    }
    if (loop.getUpdate().isEmpty()) {
      testFirstLoop(loop, loop.getCondition(), loop.getStatement());
    } else {
      insert(start(loop.getUpdate().get(0)), step(loop) + ", ");
      body(loop.getStatement(), "");
    }
    closeScope(outer);
  }

  private void forEachLoop(EnhancedForLoopTree loop) {
    int outer = scope.size();
    // This step does not see the variable, whose new value is thus written as its effect.
    String round = step(loop) + ";";
    declare(loop.getVariable());
    body(loop.getStatement(), round);
    closeScope(outer);
  }

  private void testFirstLoop(StatementTree loop, Tree condition, StatementTree body) {
    if (condition == null || mayBeConstant(condition)) {
      body(body, step(loop) + ";");
    } else {
      stepInCondition(condition, step(loop));
      body(body, "");
    }
  }

  private void doLoop(DoWhileLoopTree loop) {
    if (mayBeConstant(loop.getCondition())) {
      body(loop.getStatement(), step(loop) + ";");
    } else {
      body(loop.getStatement(), "");
      stepInCondition(loop.getCondition(), step(loop.getCondition()));
    }
  }

  /** "|| true" tells the compiler that the condition is always run, with its assignments. */
  private void stepInCondition(Tree condition, String step) {
    insert(start(condition), "((" + step + " || true) && (");
    insert(end(condition), "))");
  }

  /** A constant condition must stay one: it decides whether the loop's end can be reached. */
  private boolean mayBeConstant(Tree tree) {
    if (tree instanceof ParenthesizedTree) {
      return mayBeConstant(((ParenthesizedTree) tree).getExpression());
    }
    if (tree instanceof UnaryTree) {
      return mayBeConstant(((UnaryTree) tree).getExpression());
    }
    if (tree instanceof BinaryTree) {
      BinaryTree binary = (BinaryTree) tree;
      return mayBeConstant(binary.getLeftOperand()) && mayBeConstant(binary.getRightOperand());
    }
    return tree instanceof LiteralTree || finals.contains(lastName(tree));
  }

  private void switchStatement(SwitchTree statement) {
    for (CaseTree branch : statement.getCases()) {
      if (branch.getStatements() != null) {
        statements(branch.getStatements());
        continue;
      }
      // A case with an arrow, whose getBody() JDK 11 lacks. The body is the tree that ends it.
      for (Tree tree : descendants(branch)) {
        if (tree instanceof StatementTree && end(tree) == end(branch)) {
          body((StatementTree) tree, "");
          break;
        }
      }
    }
  }

  private void tryStatement(TryTree statement) {
    statement(statement.getBlock());
    for (CatchTree handler : statement.getCatches()) {
      statement(handler.getBlock());
    }
    if (statement.getFinallyBlock() != null) {
      statement(statement.getFinallyBlock());
    }
  }

  private void returnStatement(ReturnTree statement) {
    if (resultHook != null) {
      insert(start(statement.getExpression()), " " + CALL + "." + resultHook + "(");
      insert(end(statement.getExpression()), ")");
    }
  }

  private void declare(VariableTree variable) {
    String name = variable.getName().toString();
    // The unnamed variable, "_", cannot be read.
    if (!name.isEmpty() && !name.equals("_")) {
      scope.add(name);
    }
  }

  private void closeScope(int outer) {
    scope.subList(outer, scope.size()).clear();
  }

  private String step(Tree tree) {
    return CALL + ".step(" + line(start(tree)) + ", " + variables() + ")";
  }

  /** Returns the two arguments of a hook that give the names and the values in scope. */
  private String variables() {
    return String.format(
        "\"%s\", new java.lang.Object[] {%s}", String.join(" ", scope), String.join(", ", scope));
  }

  private void insert(int position, String text) {
    copy.append(source, copied, position).append(text);
    copied = position;
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private long line(int position) {
    return unit.getLineMap().getLineNumber(position);
  }

  private static boolean isFinal(VariableTree variable) {
    return variable.getModifiers().getFlags().contains(Modifier.FINAL);
  }

  /** Returns "b" for "b" and for "a.b", and nothing for another expression. */
  private static String lastName(Tree tree) {
    if (tree instanceof MemberSelectTree) {
      return ((MemberSelectTree) tree).getIdentifier().toString();
    }
    return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
  }

  /** Returns the trees below the root, each before its own children. */
  private static List<Tree> descendants(Tree root) {
    List<Tree> found = new ArrayList<>();
    root.accept(new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) {
          found.add(tree);
        }
        return super.scan(tree, unused);
      }
    }, null);
    return found;
  }
}
