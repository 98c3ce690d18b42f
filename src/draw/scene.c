#include "draw/scene.h"

#include "draw/square-list.h"

#include <stdlib.h>

/* As shares of the picture's width. */
static const double HEAT_LEGEND_HEIGHT = 0.07;
static const double STRIP_HEIGHT = 0.105;
static const double CURVES_HEIGHT = 0.26;
static const double POPULATION_HEIGHT = 0.95;

void nq_marks_add(NqMarks *marks, NqMarkKind kind, NqSquare square) {
  if (!marks->squares[kind])
    marks->squares[kind] = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  nq_square_list_add(marks->squares[kind], square);
}

void nq_marks_add_all(NqMarks *marks, NqMarkKind kind, const NqSquares *squares) {
  for (int row = 0; row < NQ_MAX_SIZE; row++)
    NQ_FOR_EACH_BIT (column, squares->rows[row])
      nq_marks_add(marks, kind, (NqSquare){row, column});
}

void nq_marks_remove(NqMarks *marks, NqMarkKind kind, NqSquare square) {
  if (marks->squares[kind])
    nq_square_list_remove(marks->squares[kind], square);
}

void nq_marks_remove_all(NqMarks *marks, NqMarkKind kind) {
  g_clear_pointer(&marks->squares[kind], g_array_unref);
}

gboolean nq_marks_has(const NqMarks *marks, NqMarkKind kind, NqSquare square) {
  return marks->squares[kind] && nq_square_list_has(marks->squares[kind], square);
}

guint nq_marks_count(const NqMarks *marks, NqMarkKind kind) {
  return marks->squares[kind] ? marks->squares[kind]->len : 0;
}

NqSquare nq_marks_at(const NqMarks *marks, NqMarkKind kind, guint index) {
  return nq_square_at(marks->squares[kind], index);
}

void nq_marks_set_clash(NqMarks *marks, NqSquare attacker, NqSquare square) {
  marks->ghost = NQ_GHOST_REJECTED;
  marks->ghost_square = square;
  marks->attacker = attacker;
  marks->distances = attacker.row != square.row && attacker.column != square.column;
  marks->distances_from = attacker;
  marks->distances_to = square;
}

void nq_marks_set_comparison(NqMarks *marks, NqSquare other, NqSquare square) {
  marks->ghost = NQ_GHOST_TESTED;
  marks->ghost_square = square;
  marks->distances = TRUE;
  marks->distances_from = other;
  marks->distances_to = square;
}

void nq_marks_set_heat(NqMarks *marks, const NqHeat *heat, int size) {
  GByteArray *rows = g_byte_array_new();
  for (int row = 0; row < size; row++)
    g_byte_array_append(rows, (const guint8 *)heat->uses[row], size * sizeof(guint64));
  g_clear_pointer(&marks->heat, g_bytes_unref);
  marks->heat = g_byte_array_free_to_bytes(rows);
}

guint64 nq_marks_heat_at(const NqMarks *marks, NqSquare square, int size) {
  const guint64 *uses = g_bytes_get_data(marks->heat, NULL);
  return uses[square.row * size + square.column];
}

static gboolean same_bytes(GBytes *a, GBytes *b) {
  return a && b ? g_bytes_equal(a, b) : a == b;
}

gboolean nq_marks_have_same_heat(const NqMarks *a, const NqMarks *b) {
  return same_bytes(a->heat, b->heat) && a->heat_scaled == b->heat_scaled;
}

void nq_marks_set_numbers(NqMarks *marks, const int *numbers, int size) {
  g_clear_pointer(&marks->numbers, g_bytes_unref);
  marks->numbers = g_bytes_new(numbers, sizeof(int) * (gsize)size * (gsize)size);
}

int nq_marks_number_at(const NqMarks *marks, NqSquare square, int size) {
  if (!marks->numbers)
    return NQ_NO_NUMBER;
  const int *numbers = g_bytes_get_data(marks->numbers, NULL);
  return numbers[square.row * size + square.column];
}

void nq_marks_set_diagram(NqMarks *marks, const NqDiagram *diagram) {
  g_clear_pointer(&marks->diagram, g_bytes_unref);
  marks->diagram = g_bytes_new(diagram, sizeof *diagram);
}

const NqDiagram *nq_marks_diagram(const NqMarks *marks) {
  return marks->diagram ? g_bytes_get_data(marks->diagram, NULL) : NULL;
}

double nq_marks_legend(const NqMarks *marks) {
  const NqDiagram *diagram = nq_marks_diagram(marks);
  if (marks->heat)
    return HEAT_LEGEND_HEIGHT;
  if (!diagram)
    return 0;
  if (diagram->population.count > 0)
    return POPULATION_HEIGHT;
  return diagram->strip_count > 0 ? diagram->strip_count * STRIP_HEIGHT : CURVES_HEIGHT;
}

NqMarks nq_marks_copy(const NqMarks *marks) {
  NqMarks copy = *marks;
  for (NqMarkKind kind = 0; kind < NQ_MARK_KINDS; kind++)
    if (marks->squares[kind])
      copy.squares[kind] = g_array_copy(marks->squares[kind]);
  if (marks->heat)
    g_bytes_ref(marks->heat);
  if (marks->numbers)
    g_bytes_ref(marks->numbers);
  if (marks->diagram)
    g_bytes_ref(marks->diagram);
  if (marks->drawing)
    g_bytes_ref(marks->drawing);
  return copy;
}

void nq_marks_clear(NqMarks *marks) {
  for (NqMarkKind kind = 0; kind < NQ_MARK_KINDS; kind++)
    nq_marks_remove_all(marks, kind);
  g_clear_pointer(&marks->heat, g_bytes_unref);
  g_clear_pointer(&marks->numbers, g_bytes_unref);
  g_clear_pointer(&marks->diagram, g_bytes_unref);
  g_clear_pointer(&marks->drawing, g_bytes_unref);
  *marks = (NqMarks){0};
}

NqScene *nq_scene_new(NqPosition *position) {
  NqScene *scene = g_new0(NqScene, 1);
  scene->position = position;
  return scene;
}

NqScene *nq_scene_new_from_board(const NqBoard *board) {
  return nq_scene_new(nq_position_new_from_board(board));
}

NqScene *nq_scene_new_from_individual(const NqIndividual *individual, int size) {
  NqScene *scene = nq_scene_new(nq_position_new(size));
  for (int column = 0; column < size; column++) {
    const NqSquare queen = {individual->rows[column], column};
    nq_square_list_add(scene->position->queens, queen);
    if (nq_has_bit(individual->mutated, column))
      nq_marks_add(&scene->marks, NQ_MARK_LIT, queen);
  }
  return scene;
}

NqScene *nq_scene_copy(const NqScene *scene) {
  NqScene *copy = nq_scene_new(nq_position_copy(scene->position));
  copy->marks = nq_marks_copy(&scene->marks);
  return copy;
}

static gboolean have_same_squares(const NqMarks *a, const NqMarks *b, NqMarkKind kind) {
  if (nq_marks_count(a, kind) != nq_marks_count(b, kind))
    return FALSE;
  for (guint i = 0; i < nq_marks_count(a, kind); i++)
    if (!nq_square_equal(nq_marks_at(a, kind, i), nq_marks_at(b, kind, i)))
      return FALSE;
  return TRUE;
}

static gboolean marks_equal(const NqMarks *a, const NqMarks *b) {
  for (NqMarkKind kind = 0; kind < NQ_MARK_KINDS; kind++)
    if (!have_same_squares(a, b, kind))
      return FALSE;
  return a->conflicts == b->conflicts && a->attacked == b->attacked && a->solved == b->solved &&
         a->ghost == b->ghost && nq_square_equal(a->ghost_square, b->ghost_square) &&
         nq_square_equal(a->attacker, b->attacker) && a->distances == b->distances &&
         nq_square_equal(a->distances_from, b->distances_from) &&
         nq_square_equal(a->distances_to, b->distances_to) && nq_marks_have_same_heat(a, b) &&
         same_bytes(a->numbers, b->numbers) && same_bytes(a->diagram, b->diagram) &&
         same_bytes(a->drawing, b->drawing);
}

gboolean nq_scene_equal(const NqScene *a, const NqScene *b) {
  return nq_position_equal(a->position, b->position) && marks_equal(&a->marks, &b->marks);
}

void nq_scene_free(NqScene *scene) {
  nq_position_free(scene->position);
  nq_marks_clear(&scene->marks);
  g_free(scene);
}

static int compare_with_glide(const void *row, const void *glide) {
  return *(const int *)row - ((const NqGlide *)glide)->row;
}

double nq_motion_glide(const NqMotion *motion, int row) {
  if (motion->glide_count == 0)
    return 0;
  const NqGlide *glide =
      bsearch(&row, motion->glides, motion->glide_count, sizeof(NqGlide), compare_with_glide);
  return glide ? glide->offset : 0;
}
