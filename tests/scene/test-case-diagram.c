#include "base/files.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "scene/diagrams/paper.h"
#include "scene/diagrams/sheet.h"
#include "solve/registry.h"
#include "support.h"

/* With D at the bottom, each color is that of its face. */
static RubixCaseDiagram *
draw (const char *set_name, const char *name, const char *own)
{
  const RubixCase *row;
  const RubixCaseSet *set = rubix_library_find (set_name, &row, NULL);
  g_autoptr (RubixAlgorithm) moves = NULL;

  rubix_library_find (name, &row, NULL);
  moves = rubix_case_set_dup_moves (set, row, own, NULL);
  return rubix_case_diagram_new (set, row, moves, RUBIX_CUBOID_D);
}

static char *
spell_cells (const RubixCaseDiagram *diagram, gboolean bottom)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < diagram->n_rows * diagram->n_rows; i++) {
    const RubixDiagramCell cell = { i / diagram->n_rows, i % diagram->n_rows };
    const guint color = rubix_case_diagram_get_color (diagram, cell, bottom);

    if (cell.column == 0 && i > 0)
      g_string_append_c (text, '/');
    if (color != RUBIX_NONE)
      g_string_append_c (text, color == RUBIX_BLANK ? '.' : RUBIX_CUBOID_LETTERS[color]);
  }
  return g_string_free (text, FALSE);
}

static char *
spell_arrows (const RubixCaseDiagram *diagram)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < diagram->arrows->len; i++) {
    const RubixDiagramArrow *arrow = &g_array_index (diagram->arrows, RubixDiagramArrow, i);

    g_string_append_printf (text, "%s%u%u%c%u%u", i > 0 ? " " : "", arrow->from.row,
                            arrow->from.column, arrow->is_swap ? '=' : '>', arrow->to.row,
                            arrow->to.column);
  }
  return g_string_free (text, FALSE);
}

static void
test_top_views (void)
{
  static const char *const rows[][5] = {
    { "oll", "oll-27", NULL, "U../..U.U/.UUU./.UU../..U", "" },
    { "oll", "oll-27", "U R U R' U R U2 R'", "U../..U.U/.UUU./U.UU./...", "" },
    { "2-look-oll", "2-look-oll-line", NULL, ".U./...../.UUU./...../.U.", "" },
    { "pll", "pll-t", NULL, "BBR/LUUUF/RUUUL/LUUUB/FFR", "13=33 21=23" },
    { "2-look-pll", "pll-t", NULL, "B.R/LUUUF/.UUU./LUUUB/F.R", "13=33" },
    { "pll", "pll-jb", NULL, "BBR/LUUUF/LUUUF/LUUUB/FRR", "13=33 23=32" },
    { "pll", "pll-ua", NULL, "BBB/LUUUR/FUUUL/LUUUR/FRF", "21>32 23>21 32>23" },
    { "cmll", "cmll-o-diagonal", NULL, "F.B/RU.UR/...../LU.UL/F.B", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixCaseDiagram) diagram = draw (rows[i][0], rows[i][1], rows[i][2]);
    g_autofree char *cells = spell_cells (diagram, FALSE);
    g_autofree char *arrows = spell_arrows (diagram);

    g_assert_cmpstr (cells, ==, rows[i][3]);
    g_assert_cmpstr (arrows, ==, rows[i][4]);
  }
}

static void
test_both_layers (void)
{
  g_autoptr (RubixCaseDiagram) diagram = draw ("ortega-pbl", "ortega-pbl-adjacent", NULL);

  g_assert_true (diagram->shows_bottom);
  test_assert_says (spell_cells (diagram, TRUE), "BB/LDDR/LDDR/FF");
}

static void
assert_fills_square (const RubixCaseDiagram *diagram)
{
  const RubixPalette palette =
      rubix_palette_from_preset (rubix_state_get_puzzle (diagram->state), "color-blind");
  g_autoptr (GArray) patches = rubix_case_diagram_draw (diagram, &palette);
  double reach = 0;
  guint n_symbols = 0;

  for (guint i = 0; i < patches->len; i++) {
    const RubixPatch *patch = &g_array_index (patches, RubixPatch, i);

    for (const RubixNetPoint *p = patch->corners; p < patch->corners + patch->n_corners; p++) {
      g_assert_true (isfinite (p->x + p->y));
      reach = fmax (reach, fmax (fabs (p->x - 0.5), fabs (p->y - 0.5)));
    }
    n_symbols += patch->symbol != NULL && patch->symbol_size > 0 ? 1 : 0;
  }
  g_assert_cmpfloat (reach, >, 0.35);
  g_assert_cmpfloat (reach, <, 0.5 + RUBIX_EPSILON);
  g_assert_cmpuint (n_symbols, >, 0);
}

static void
test_every_case (void)
{
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    for (guint i = 0; i < rubix_case_set_count (set); i++) {
      const RubixCase *row = rubix_case_set_get_case (set, i);
      g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (set, row, NULL, NULL);
      g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new (set, row, moves, 0);

      assert_fills_square (diagram);
    }
}

static void
test_any_puzzle (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new_for_state (state);

  assert_fills_square (diagram);
}

static RubixCamera
get_camera (const char *size, const char *method, guint stage)
{
  g_autoptr (RubixPuzzle) cube = test_open (size);
  g_autoptr (RubixCaseDiagram) diagram =
      rubix_case_diagram_new_goal (rubix_method_find (cube, method, NULL)->course, cube, stage, 0);

  return diagram->camera;
}

static void
test_cameras (void)
{
  g_assert_cmpfloat (get_camera ("3", "cfop", 1).pitch, <, 0);
  g_assert_cmpfloat (get_camera ("3", "cfop", 2).pitch, >, 0);
  g_assert_cmpfloat (get_camera ("3", "roux", 0).yaw, <, 0);
  g_assert_cmpfloat (get_camera ("3", "roux", 1).yaw, >, 0);
  g_assert_cmpfloat (get_camera ("4", "beginner", 0).pitch, >, 0);
  g_assert_cmpfloat (get_camera ("4", "beginner", 2).pitch, <, 0);
}

static void
test_paper (void)
{
  const RubixFont font = { 30 };
  RubixPaper paper = rubix_paper_begin ("<&>");
  g_autofree char *svg = NULL;

  g_assert_cmpint (rubix_paper_write (&paper, (RubixSpot){ 0, 0, 100 }, font, "R U F D L B"), ==,
                   80);
  g_assert_cmpint (rubix_paper_write (&paper, (RubixSpot){ 0, 0, 100 }, font, "MMMMMMM"), ==, 120);
  rubix_paper_write (&paper, (RubixSpot){ 0, 0, 1000 }, font, "</text>\033\xff");
  paper.pen += 2000;
  rubix_paper_make_room (&paper, 1000);
  g_assert_cmpint (paper.n_pages, ==, 2);
  svg = rubix_paper_finish (&paper);
  g_assert_nonnull (strstr (svg, ">&lt;/text&gt;"));
  g_assert_nonnull (strstr (svg, ">&lt;&amp;&gt; · 2<"));
  g_assert_true (g_utf8_validate (svg, -1, NULL) && strchr (svg, '\033') == NULL);
}

static void
test_sheet_is_an_export (void)
{
  g_autoptr (RubixPuzzle) cube = test_open ("3");
  const RubixPalette palette = rubix_palette_from_preset (cube, "standard");
  g_autoptr (RubixLearning) learning = rubix_learning_new ();
  g_autofree char *path = g_build_filename (g_get_home_dir (), "sheet.svg", NULL);
  g_autofree char *svg =
      rubix_sheet_to_svg (rubix_method_get_info ("beginner"), cube, &palette, 0, learning, NULL);

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  g_assert_true (rubix_files_write_picture (path, svg, strlen (svg), NULL));
  g_assert_true (rubix_files_write_picture (path, svg, strlen (svg), NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/case-diagram/top-views", test_top_views);
  test_add ("/case-diagram/both-layers", test_both_layers);
  test_add ("/case-diagram/every-case", test_every_case);
  test_add_law ("/case-diagram/any-puzzle", test_any_puzzle);
  test_add ("/case-diagram/cameras", test_cameras);
  test_add ("/sheet/paper", test_paper);
  test_add ("/sheet/is-an-export", test_sheet_is_an_export);
  return g_test_run ();
}
