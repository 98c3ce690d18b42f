/* Help opens the manual, and the manual's links lead somewhere. */
#include "files/paths.h"
#include "real-input.h"

#include <glib/gstdio.h>

static void install_mock(const char *name, const char *keys) {
  g_autofree char *path = g_strdup_printf("applications/%s.desktop", name);
  g_autofree char *entry =
      g_strdup_printf("[Desktop Entry]\nType=Application\nName=%s\n%s\n", name, keys);
  g_assert_true(g_file_set_contents(path, entry, -1, NULL));
}

/* The browser notes what it was given, and the broken one cannot start. */
static void install_mocks(void) {
  shell_ok("mkdir applications && echo 'printf %%s \"$1\" >noted && mv noted opened' >browser");
  install_mock("browser", "Exec=sh browser %f");
  install_mock("broken", "Exec=sh browser %f\nPath=/nonexistent");
  install_mock("editor", "Exec=true %f");
}

static gboolean is_default(const char *mock, const char *type) {
  g_autoptr(GAppInfo) program = g_app_info_get_default_for_type(type, FALSE);
  return program && g_str_equal(g_app_info_get_name(program), mock);
}

/* Every type gets a mock, so that no real program starts. */
static void open_with_defaults(const char *for_pages, const char *for_the_web) {
  shell_ok("printf '%%s\\n' '[Default Applications]' text/plain=editor.desktop "
           "text/html=%s.desktop x-scheme-handler/https=%s.desktop >defaults && "
           "mv defaults applications/mimeapps.list",
           for_pages, for_the_web);
  WAIT_UNTIL(is_default(for_pages, "text/html") &&
             is_default(for_the_web, "x-scheme-handler/https"));
  driver_open(TRUE);
}

static char *built_page(const char *name) {
  g_autofree char *path =
      g_build_filename(g_getenv("NQUEENS_FOLDER"), "..", "data", "manual", name, NULL);
  return g_canonicalize_filename(path, NULL);
}

static void assert_browser_opens(const char *name) {
  g_autofree char *expected = built_page(name);
  g_autofree char *opened = NULL;
  WAIT_UNTIL(g_file_get_contents("opened", &opened, NULL, NULL));
  g_assert_cmpstr(opened, ==, expected);
  g_assert_true(g_file_test(opened, G_FILE_TEST_IS_REGULAR));
  g_assert_cmpint(g_unlink("opened"), ==, 0);
}

static void test_f1_opens_the_first_page(void) {
  open_with_defaults("browser", "broken");
  press("F1");
  assert_browser_opens("index.html");
  driver_close();
}

static void test_the_menu_opens_the_first_page(void) {
  open_with_defaults("browser", "broken");
  press("F10");
  click("Help");
  assert_browser_opens("index.html");
  driver_close();
}

static void set_locale(const char *name) {
  g_setenv("LC_ALL", name, TRUE);
  nq_set_up_locale();
}

static void test_the_page_is_in_the_language_of_the_window(void) {
  if (!needs_locale("zh_CN"))
    return;
  /* Chinese is asked for, but its locale is not there, so the window stays in English. */
  g_setenv("LOCPATH", g_getenv("XDG_DATA_HOME"), TRUE);
  set_locale("zh_CN.GBK");
  open_with_defaults("browser", "broken");
  SEE("Solutions");
  press("F1");
  assert_browser_opens("index.html");
  driver_close();

  set_locale("zh_CN.UTF-8");
  open_with_defaults("browser", "broken");
  SEE("动手摆");
  press("F1");
  assert_browser_opens("index.zh_CN.html");
  driver_close();
  g_unsetenv("LOCPATH");
  set_locale("C.UTF-8");
}

static void test_a_text_editor_is_passed_over(void) {
  open_with_defaults("editor", "browser");
  press("F1");
  assert_browser_opens("index.html");
  driver_close();
}

static void test_a_failure_says_where_the_manual_is(void) {
  g_autofree char *page = built_page("index.html");
  open_with_defaults("broken", "broken");
  press("F1");
  SEE("No web browser could be started");
  SEE(page);
  driver_close();
}

static char *html_of(const char *path) {
  g_autofree char *quoted = g_shell_quote(path);
  return g_strdup(shell_ok("%s %s", g_str_has_suffix(path, ".md") ? "lowdown" : "cat", quoted));
}

static void assert_link_resolves(const char *page, const char *link) {
  g_auto(GStrv) parts = g_strsplit(link, "#", 2);
  g_autofree char *folder = g_path_get_dirname(page);
  g_autofree char *target = *parts[0] ? g_build_filename(folder, parts[0], NULL) : g_strdup(page);
  if (!g_file_test(target, G_FILE_TEST_IS_REGULAR))
    g_error("%s: there is no %s", page, link);
  if (g_str_has_suffix(page, ".html") && g_str_has_suffix(target, ".md"))
    g_error("%s: %s is not a web page", page, link);
  if (!parts[1])
    return;
  g_autofree char *html = html_of(target);
  g_autofree char *id = g_strdup_printf(" id=\"%s\"", parts[1]);
  if (!strstr(html, id))
    g_error("%s: there is no heading %s", page, link);
}

/* An address on the web, which has a colon, is not followed. */
static void assert_links_resolve(const char *page) {
  g_autofree char *html = html_of(page);
  g_autoptr(GRegex) links = g_regex_new(" (?:href|src)=\"([^\":]+)\"", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(links, html, 0, &match));
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *link = g_match_info_fetch(match, 1);
    assert_link_resolves(page, link);
  }
}

static GStrv page_names(void) {
  return g_strsplit(shell_ok("cd \"$MANUAL\" && echo -n *.md | sed 's/\\.md/.html/g'"), " ", -1);
}

static void test_every_link_resolves(void) {
  if (!needs_program("lowdown"))
    return;
  g_autofree char *readme = g_build_filename(g_getenv("MANUAL"), "..", "..", "README.md", NULL);
  assert_links_resolve(readme);
  g_auto(GStrv) names = page_names();
  for (char **name = names; *name; name++) {
    g_autofree char *page = built_page(*name);
    assert_links_resolve(page);
  }
}

static void test_first_page_leads_to_every_other(gconstpointer first) {
  g_autofree char *page = built_page(first);
  g_autofree char *html = html_of(page);
  g_auto(GStrv) names = page_names();
  for (char **name = names; *name; name++) {
    g_autofree char *link = g_strdup_printf("href=\"%s\"", *name);
    if (!g_str_equal(*name, first))
      assert_contains(html, link);
  }
}

int main(int argc, char **argv) {
  /* The system's choice of a browser would come before the mocks. */
  g_setenv("XDG_CONFIG_DIRS", "/nonexistent", TRUE);
  driver_init(&argc, &argv);
  install_mocks();
  g_test_add_func("/manual/f1-opens-the-first-page", test_f1_opens_the_first_page);
  g_test_add_func("/manual/the-menu-opens-the-first-page", test_the_menu_opens_the_first_page);
  g_test_add_func("/manual/a-text-editor-is-passed-over", test_a_text_editor_is_passed_over);
  g_test_add_func("/manual/a-failure-says-where-the-manual-is",
                  test_a_failure_says_where_the_manual_is);
  g_test_add_func("/manual/every-link-resolves", test_every_link_resolves);
  g_test_add_data_func("/manual/first-page-leads-to-every-other/english", "index.html",
                       test_first_page_leads_to_every_other);
  g_test_add_data_func("/manual/first-page-leads-to-every-other/chinese", "index.zh_CN.html",
                       test_first_page_leads_to_every_other);
  g_test_add_func("/manual/the-page-is-in-the-language-of-the-window",
                  test_the_page_is_in_the_language_of_the_window);
  return shell_run_tests();
}
