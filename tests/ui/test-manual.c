/* Help opens the manual, and the manual's links lead somewhere. */
#include "files/paths.h"
#include "hands.h"

#include <glib/gstdio.h>

/* GIO reads these folders once, so this comes before any test. The mock stands for the browser, and
 * notes what it was given. */
static void install_mock_browser(void) {
  shell_ok("mkdir applications && cd applications && "
           "printf '[Desktop Entry]\\nType=Application\\nName=Mock\\nMimeType=text/html;\\n"
           "Exec=%%s/browser %%%%f\\n' \"$XDG_DATA_HOME\" >mock.desktop && "
           "printf '[Default Applications]\\ntext/html=mock.desktop\\n' >mimeapps.list && cd .. && "
           "printf '#!/bin/sh\\nprintf %%%%s \"$1\" >noted && mv noted opened\\n' >browser && "
           "chmod +x browser");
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
  driver_open(TRUE);
  press("F1");
  assert_browser_opens("index.html");
  driver_close();
}

static void test_the_menu_opens_the_first_page(void) {
  driver_open(TRUE);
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
  /* Chinese is asked for, but its locale is not there, so the window stays in English. */
  g_setenv("LOCPATH", g_getenv("XDG_DATA_HOME"), TRUE);
  set_locale("zh_CN.GBK");
  driver_open(TRUE);
  SEE("Solutions");
  press("F1");
  assert_browser_opens("index.html");
  driver_close();

  shell_ok("LC_ALL=C localedef -i zh_CN -f UTF-8 ./zh_CN.UTF-8");
  set_locale("zh_CN.UTF-8");
  driver_open(TRUE);
  SEE("动手摆");
  press("F1");
  assert_browser_opens("index.zh_CN.html");
  driver_close();
  g_unsetenv("LOCPATH");
  set_locale("C.UTF-8");
}

/* The mock stays the browser, so that GIO does not go on to a real one. */
static void test_a_failure_says_where_the_manual_is(void) {
  g_autofree char *page = built_page("index.html");
  driver_open(TRUE);
  shell_ok("mv applications/mock.desktop . && "
           "{ cat mock.desktop; echo Path=$PWD/absent; } >applications/mock.desktop");
  press("F1");
  SEE("No web browser could be started");
  SEE(page);
  shell_ok("mv mock.desktop applications");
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

static void assert_links_resolve(const char *page) {
  g_autofree char *html = html_of(page);
  g_autoptr(GRegex) links = g_regex_new(" (?:href|src)=\"([^\"]+)\"", 0, 0, NULL);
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
  /* The system's choice of a browser would come before the mock. */
  g_setenv("XDG_CONFIG_DIRS", "/nonexistent", TRUE);
  driver_init(&argc, &argv);
  install_mock_browser();
  g_test_add_func("/manual/f1-opens-the-first-page", test_f1_opens_the_first_page);
  g_test_add_func("/manual/the-menu-opens-the-first-page", test_the_menu_opens_the_first_page);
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
