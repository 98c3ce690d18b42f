#include "text/read/words.h"

#include "base/random.h"

enum { LONGEST_CHINESE_WORD = 4, LONGEST_PROMPT = 200 };
enum { SLOTS = 4096, HAN_FIRST = 0x2e80, HASH_MULTIPLIER = 1000003 };

/* In lower case. A word may stand in several rows. */
static const struct {
  NqCues cues;
  const char *words;
} VOCABULARY[] = {
    {NQ_CUE_SOLUTION, "solution sol soln answer ans result res model solucion solución solucao "
                      "solução soluzione lösung loesung oplossing решение 解 解法 解答 方案 摆法 "
                      "放法 排法 走法 方法 答案 结果 結果 擺法 目标状态"},
    {NQ_CUE_SOLUTION | NQ_CUE_PLURAL,
     "solutions sols solns answers results models ways methods kinds hits goals arrangements "
     "possibilities successes soluciones solucoes soluções soluzioni lösungen loesungen "
     "oplossingen решений решения расстановок вариантов"},
    {NQ_CUE_BOARD, "board chessboard grid state position configuration arrangement layout matrix "
                   "placement 棋盘 棋局 状态 布局"},
    {NQ_CUE_BOARD | NQ_CUE_PLURAL, "boards chessboards grids layouts configurations 种 種 组"},
    {NQ_CUE_PLACEMENT, "placements positions placings permutations combinations cases options "
                       "variants patterns 情况 排列 可能 可能性"},
    {NQ_CUE_MEASURE | NQ_CUE_TIME,
     "time runtime timing elapsed took duration cpu ms s ns us µs sec secs seconds millis "
     "milliseconds microseconds nanoseconds min minutes segundos process 时间 耗时 用时 花费 秒 "
     "毫秒 微秒 纳秒"},
    {NQ_CUE_MEASURE,
     "times cost nodes node calls steps checks tests comparisons backtracks backtrackings attempts "
     "tries trials iterations generations restarts swaps moves conflicts attacks pairs collisions "
     "errors retries failures operations recursions states leaves branches loops threads cores "
     "bytes kb mb memory fitness score seed code status exit exited pid id student 学号 "
     "choice option selection 选择 选项 temperature population rate percent 次 次数 步 步数 节点 "
     "结点 冲突 内存 代码 代"},
    {NQ_CUE_PLURAL, "states nodes leaves"}, /* measures that “goal” turns into solutions */
    {NQ_CUE_QUEEN, "queen queens nqueens nqueen reinas rainhas reines damen regine ферзей 皇后"},
    {NQ_CUE_SIZE, "n size order dimension dim input 规模 大小 阶 维"},
    {NQ_CUE_PLACE, "row rows col cols column columns depth level thread worker 行 列 层 线程"},
    {NQ_CUE_ORDINAL,
     "no nr top last showing lab homework hw assignment exercise question chapter page line "
     "version v test case run round leetcode java python 第 前 实验 作业 题"},
    {NQ_CUE_COUNT, "count counter counted cnt number num amount sum output printed anzahl nombre "
                   "numero número cantidad quantidade количество len 数 计数 输出"},
    {NQ_CUE_COUNT | NQ_CUE_PLURAL, "个数 数量 数目"},
    {NQ_CUE_TOTAL | NQ_CUE_COUNT, "total totals tot totally altogether overall insgesamt totale "
                                  "всего 共 一共 总共 共计 总计 合计 总 总数"},
    {NQ_CUE_FOUND, "found got return returned actual makes obtained generated computed calculated "
                   "discovered encontradas gefunden trouvées найдено 找到 得到 求得 实际"},
    {NQ_CUE_DISTINCT, "unique distinct fundamental essential inequivalent 本质 独立 不同"},
    {NQ_CUE_VALID,
     "valid goal possible legal safe feasible correct complete good successful attacking "
     "合法 符合要求 满足要求 满足 符合 可行 有效 正确 成功"},
    {NQ_CUE_OTHER_KIND, "partial invalid illegal candidate candidates wrong bad rejected failed "
                        "duplicate duplicates symmetric mirrored pruned skipped remaining far "
                        "progress 每行 每页 目前 截至 部分 无效 非法 候选 重复 对称 剩余"},
    {NQ_CUE_TRIED, "tried checked tested explored visited examined evaluated considered attempted "
                   "searched space 检查了 尝试了 尝试 检查 判断 测试 搜索了 遍历 访问 枚举"},
    {NQ_CUE_NO, "no not none without 无 没有 不存在"},
    {NQ_CUE_WISH,
     "should must shall ought would could might may will supposed want wants wanted need needs "
     "needed require requires required hope hoping hopefully wish goal aim target task objective "
     "looking searching seeking maybe perhaps probably guess think assume assuming if whether "
     "least most up about known reference textbook book according says said theory theoretical "
     "limit max maximum usage hint not assert fewer less than go sample 正确答案 样例 提示 书上 "
     "不是 未能 "
     "没有 应 应该 应当 应有 目标 希望 需要 要求 任务 想 理论 已知 参考 标准 至少 最多 如果 是否 "
     "大概 也许 预计 估计 请输出 请找出 试求"},
    {NQ_CUE_WISH | NQ_CUE_EXPECTED, "expected expect expects expecting 预期 期望 期待"},
    {NQ_CUE_UNFINISHED, "todo fixme tbd implemented implement unimplemented unfinished stub "
                        "placeholder 未实现 未完成 待办 待实现 待完成 没写完"},
    {NQ_CUE_PROMPT, "enter please press many ingrese introduzca digite введите 输入 请"},
    {NQ_CUE_SOLUTION | NQ_CUE_FOUND, "final solved 最终 最后"},
    {NQ_CUE_START,
     "initial init start starting random original before empty inicial 初始 随机 开始 原始"},
    {NQ_CUE_STEP,
     "step iteration restart stuck iter generation gen epoch current now best try trying attempt "
     "testing check checking placing place put putting removing remove backtrack backtracking "
     "backing undo move moving moved neighbor neighbour debug dbg trace depth level visiting "
     "entering leaving call after 步 迭代 当前 回溯 调试 代 移动"},
    {NQ_CUE_TEST, "test self example sample demo 示例 样例 自测"},
    {NQ_CUE_FILLER, "a an the be been there it its that this these i we my our program problem "
                    "puzzle all exactly only so them non different done finished does possible to "
                    "solve value de 需要的 要求的 的 了 问题 程序 所有 全部 时 于 不同"},
    {NQ_CUE_FILLER | NQ_CUE_IS, "is are was were has have had equals exist exists can admits "
                                "yields gives es hay existem ist gibt 是 为 有 等于"},
    {NQ_CUE_FILLER | NQ_CUE_PLURAL, "个"},
    {NQ_CUE_PREPOSITION, "in for after with of on at out from within using en"},
    {NQ_CUE_CONJUNCTION, "and but while whereas although though instead 但 但是 而 其中 并"},
    {NQ_CUE_TIMES, "x by per times 次"},
};

/* Open addressing. The 64 bits of the hash stand for the word. */
static struct {
  guint64 hash;
  NqWord word;
} slots[SLOTS];

static guint slot_for(guint64 hash) {
  guint slot = (guint)(nq_mix(hash) % SLOTS);
  while (slots[slot].hash != 0 && slots[slot].hash != hash)
    slot = (slot + 1) % SLOTS;
  return slot;
}

/* The numerals among them rise from `value` by `step`. */
static void add_words(const char *words, NqCues cues, int value, int step) {
  g_auto(GStrv) list = g_strsplit(words, " ", -1);
  for (char **word = list; *word; word++, value += step) {
    guint64 hash = 0;
    for (const char *at = *word; *at; at = g_utf8_next_char(at))
      hash = hash * HASH_MULTIPLIER + g_utf8_get_char(at);
    const guint slot = slot_for(hash);
    slots[slot].hash = hash;
    slots[slot].word = (NqWord){.cues = slots[slot].word.cues | cues, .value = (guint)value};
  }
}

static void fill_slots(void) {
  static gsize is_filled;
  if (!g_once_init_enter(&is_filled))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS(VOCABULARY); i++)
    add_words(VOCABULARY[i].words, VOCABULARY[i].cues, 0, 0);
  add_words("first second third fourth fifth", NQ_CUE_NUMERAL | NQ_CUE_ORDINAL, 1, 0);
  add_words("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen",
            NQ_CUE_NUMERAL, 0, 1);
  add_words("twenty thirty forty fifty sixty seventy eighty ninety hundred", NQ_CUE_NUMERAL, 20,
            10);
  add_words("零 一 二 三 四 五 六 七 八 九 十", NQ_CUE_NUMERAL, 0, 1);
  add_words("两 百", NQ_CUE_NUMERAL, 2, 98);
  g_once_init_leave(&is_filled, TRUE);
}

NqWord nq_read_word(const char **text, const char *end) {
  fill_slots();
  const char *at = *text;
  guint64 hash = 0;
  NqWord word = {0};
  if (*at & 0x80 && g_utf8_get_char(at) >= HAN_FIRST) {
    *text = g_utf8_next_char(at);
    for (int length = 0; length < LONGEST_CHINESE_WORD && at < end && *at & 0x80; length++) {
      hash = hash * HASH_MULTIPLIER + g_utf8_get_char(at);
      at = g_utf8_next_char(at);
      if (slots[slot_for(hash)].hash != 0) {
        word = slots[slot_for(hash)].word;
        *text = at;
      }
    }
    return word;
  }
  for (; at < end && g_ascii_isupper(*at); at++)
    hash = hash * HASH_MULTIPLIER + (guchar)(*at - 'A' + 'a');
  for (; at < end && (*at & 0x80 ? nq_is_letter(at) && g_utf8_get_char(at) < HAN_FIRST
                                 : *at >= 'a' && *at <= 'z');
       at = g_utf8_next_char(at))
    hash = hash * HASH_MULTIPLIER +
           (*at & 0x80 ? g_unichar_tolower(g_utf8_get_char(at)) : (guchar)*at);
  *text = at;
  return slots[slot_for(hash)].word;
}

NqCues nq_cues_in(NqSpan text) {
  NqCues cues = 0;
  while (text.start < text.end)
    if (nq_is_letter(text.start))
      cues |= nq_read_word(&text.start, text.end).cues;
    else
      text.start = g_utf8_next_char(text.start);
  return cues;
}

gboolean nq_skip_prompt(NqSpan *line, gboolean even_before_a_number) {
  const NqSpan all = {line->start, line->start + MIN(nq_span_length(*line), LONGEST_PROMPT)};
  const char *end = all.start;
  gboolean has_digit = FALSE;
  for (; end < all.end && !nq_is_one_of(*end, ":?=[") &&
         !nq_span_starts_with((NqSpan){end, all.end}, "...");
       end++)
    has_digit |= *end >= '0' && *end <= '9';
  if (all.end - end < 2 || *end == '[' || end == all.start)
    return FALSE;
  const char *rest = *end == '.' ? end + strlen("...") : end + (end[1] == ' ' ? 2 : 1);
  const NqCues cues = nq_cues_in((NqSpan){line->start, end});

  const gboolean asks_yes_or_no = nq_span_starts_with((NqSpan){rest, all.end}, "(y/n)");
  /* “Size: 8” is a statement, and “Size: Total 92” has a prompt. */
  const gboolean names_size =
      !has_digit && (cues & NQ_CUE_SIZE || (cues & NQ_CUE_QUEEN && cues & NQ_CUE_COUNT)) &&
      (even_before_a_number || nq_skip_digits(rest, line->end) == rest);
  if (cues & (NQ_CUE_SOLUTION | NQ_CUE_PLACE) ||
      !(cues & NQ_CUE_PROMPT || names_size || asks_yes_or_no))
    return FALSE;
  line->start = rest + (asks_yes_or_no ? strlen("(y/n)") : 0);
  return TRUE;
}
