/* What the run scripts do on other systems. Each is a folder of mock commands, which is all of
 * PATH. $SCRIPT_SHELL can name another bash, such as macOS's 3.2. */
#include "shell.h"

/* A mock notes its call in the file `calls`. */
static void mock(const char *name, const char *script) {
  g_autofree char *path = g_build_filename("bin", name, NULL);
  g_autofree char *text =
      g_strdup_printf("#!/bin/sh\necho \"%s $*\" >>\"$HOME/calls\"\n%s\n", name, script);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  shell_ok("chmod +x %s", path);
}

/* It has all that the build needs, no nproc, and a user who is not root. */
static void make_system(const char *kernel, const char *package_manager) {
  shell_ok("rm -rf bin checkout calls && touch calls && mkdir -p bin checkout/{src,tests} && "
           "top=$MANUAL/../.. && cp -R \"$top\"/src/{run.sh,scripts} checkout/src && "
           "cp \"$top/tests/run.sh\" checkout/tests && "
           "for name in cat chmod cp dirname env getconf grep mkdir rm sed wc; do "
           "ln -s \"$(type -P $name)\" bin; done");
  g_autofree char *say_kernel = g_strconcat("echo ", kernel, NULL);
  mock("uname", say_kernel);
  mock("id", "echo 1000");
  mock("cc", "true");
  mock("msgfmt", "true");
  mock("lowdown", "true");
  mock("pkg-config", "true");
  mock("fc-list", "echo Cantarell");
  mock("meson", "mkdir -p .build/main/meson-logs && : >.build/main/build.ninja && "
                ": >.build/main/meson-logs/meson-log.txt");
  mock("ninja", "mkdir -p .build/main/src && cp \"$HOME/bin/built\" .build/main/src/nqueens");
  mock("built", "echo \"started with $#\"");
  shell_ok("mkdir -p brewed/share/icons/Adwaita");
  if (package_manager)
    mock(package_manager, "[ \"$1\" != --prefix ] || echo \"$HOME/brewed\"");
}

static void take_away_gtk_enca_and_ninja(void) {
  mock("pkg-config", "case \"$*\" in *4.8*gtk4|enca) exit 1;; esac");
  shell_ok("mv bin/ninja bin/their-ninja");
}

/* Its environments have what the system has, and Ninja. */
static void add_micromamba(void) {
  mock("micromamba", "mkdir -p \"$4/bin\" && cp \"$HOME/bin/their-ninja\" \"$4/bin/ninja\" && "
                     "cp \"$HOME/bin/cc\" \"$4/bin/glib-compile-schemas\"");
}

static const Result *run(const char *script) {
  return shell("env -i CDPATH=. HOME=\"$PWD\" HOMEBREW_PREFIX=\"$PWD/brewed\" PATH=\"$PWD/bin\" "
               "\"${SCRIPT_SHELL:-$BASH}\" checkout/%s",
               script);
}

static void assert_starts(void) {
  const Result *result = run("src/run.sh");
  g_assert_cmpstr(result->out, ==, "started with 0\n");
  g_assert_cmpint(result->status, ==, 0);
}

static void assert_never_called(const char *pattern) {
  g_assert_cmpstr(shell("grep -E '%s' calls", pattern)->out, ==, "");
}

typedef struct {
  const char *name, *kernel, *package_manager, *command, *for_the_tests;
} System;

static const System SYSTEMS[] = {
    {"fedora", "Linux", "dnf", "sudo dnf install ninja-build gtk4-devel enca-devel",
     " ImageMagick "},
    {"arch", "Linux", "pacman", "sudo pacman -S --needed ninja gtk4 enca", " xorg-server-xvfb "},
    {"homebrew", "Darwin", "brew", "brew install ninja gtk4 enca", " poppler "},
    {"debian-without-sudo", "Linux", "apt-get",
     "sudo apt-get install ninja-build libgtk-4-dev libenca-dev", " poppler-utils "},
};

static void test_one_command_is_printed(gconstpointer data) {
  const System *system = data;
  make_system(system->kernel, system->package_manager);
  take_away_gtk_enca_and_ninja();
  g_autofree char *expected =
      g_strdup_printf("This installs what is missing:\n  %s\nWith micromamba installed, this "
                      "script gets all that it needs without root.\n",
                      system->command);
  const Result *result = run("src/run.sh");
  g_assert_cmpstr(result->err, ==, expected);
  g_assert_cmpint(result->status, ==, 1);

  result = run("tests/run.sh");
  assert_contains(result->err, system->command);
  assert_contains(result->err, system->for_the_tests);
  g_assert_cmpint(result->status, ==, 1);
  assert_never_called("install|-S|^meson");
}

static void test_a_complete_system_only_builds(void) {
  make_system("Darwin", "brew");
  mock("pkg-config",
       "case $1 in libseccomp) false;; libarchive) "
       "[ \"$PKG_CONFIG_PATH\" = \"$HOME/brewed/opt/libarchive/lib/pkgconfig\" ];; esac");
  add_micromamba();
  assert_starts();
  g_assert_cmpstr(run("src/run.sh count '8 8'")->out, ==, "started with 2\n");
  assert_never_called("^micromamba|native-file");
}

static void test_a_missing_font_does_not_stop_it(void) {
  make_system("Linux", "dnf");
  mock("fc-list", "echo Noto");
  assert_contains(run("src/run.sh")->err, "sudo dnf install abattis-cantarell-fonts\n");
  assert_starts();
  add_micromamba();
  assert_contains(run("src/run.sh")->err, "sudo dnf install abattis-cantarell-fonts\n");
  assert_never_called("^micromamba");
}

static void test_an_unknown_system_gets_debians_names(void) {
  make_system("FreeBSD", NULL);
  take_away_gtk_enca_and_ninja();
  const Result *result = run("src/run.sh");
  assert_contains(result->err, "ninja-build libgtk-4-dev libenca-dev\n");
  g_assert_cmpint(result->status, ==, 1);
}

static void test_apt_goes_before_conda_forge(void) {
  make_system("Linux", "apt-get");
  mock("pkg-config", "[ \"$1\" != enca ]");
  mock("sudo", "cp \"$HOME/bin/cc\" \"$HOME/bin/pkg-config\"");
  add_micromamba();
  assert_starts();
  shell_ok("grep '^sudo .*apt-get install .* libenca-dev$' calls");
  assert_never_called("^micromamba|native-file");
}

static void test_conda_forge_serves_a_user_without_root(void) {
  make_system("Linux", "apt-get");
  take_away_gtk_enca_and_ninja();
  shell_ok("rm bin/lowdown");
  mock("sudo", "false");
  add_micromamba();
  assert_starts();
  g_assert_cmpstr(shell_ok("grep -c ^micromamba calls"), ==, "1\n");
  shell_ok("grep \"^micromamba create -y -p $PWD/checkout/.build/.* --override-channels -c "
           "conda-forge c-compiler .* gtk4 .* bubblewrap\" calls");
  g_assert_cmpstr(shell_ok("grep left_out \"$(sed -n 's/^meson .*--native-file //p' calls)\""), ==,
                  "left_out = ['enca', 'lowdown']\n");
  assert_never_called("apt-get");
}

static void test_a_refusal_by_sudo_does_not_stop_it(void) {
  make_system("Linux", "apt-get");
  mock("fc-list", "echo Noto");
  mock("sudo", "false");
  assert_contains(run("src/run.sh")->err, "sudo apt-get install fonts-cantarell\n");
  assert_starts();
}

static void test_packages_that_are_too_old_give_way_to_conda_forge(void) {
  make_system("Linux", "apt-get");
  take_away_gtk_enca_and_ninja();
  mock("sudo", "true");
  const Result *result = run("src/run.sh");
  assert_contains(result->err, "too old");
  g_assert_cmpint(result->status, ==, 1);
  add_micromamba();
  assert_starts();
  shell_ok("grep '^micromamba create' calls");
}

static void test_the_checks_leave_nothing_out(void) {
  make_system("Linux", "dnf");
  shell_ok("cp -R \"$MANUAL/../../.ci\" checkout");
  const Result *result = run(".ci/run tests");
  assert_contains(result->err, " xvfb openbox ");
  g_assert_cmpint(result->status, ==, 1);
  assert_never_called("^meson");
}

static void test_a_failed_install_is_made_again(void) {
  make_system("Linux", NULL);
  take_away_gtk_enca_and_ninja();
  mock("micromamba", "mkdir -p \"$4\"; echo 'The disk is full'; false");
  const Result *result = run("src/run.sh");
  assert_contains(result->err, "The disk is full");
  g_assert_cmpint(result->status, ==, 1);
  add_micromamba();
  assert_starts();
}

static void test_an_odd_path_is_refused_before_any_download(void) {
  make_system("Linux", NULL);
  take_away_gtk_enca_and_ninja();
  add_micromamba();
  static const char *const FOLDERS[] = {"my work", "o'brien", "a,b", "a:b"};
  for (gsize i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
    shell_ok("mkdir \"checkout/%s\" && cp -R checkout/src \"$_\"", FOLDERS[i]);
    g_autofree char *script = g_strdup_printf("\"%s\"/src/run.sh", FOLDERS[i]);
    const Result *result = run(script);
    assert_contains(result->err, "Please move the checkout");
    g_assert_cmpint(result->status, ==, 1);
  }
  assert_never_called("^micromamba");
}

static void test_tools_alone_leave_the_build_whole(void) {
  make_system("Linux", NULL);
  mock("micromamba", "mkdir -p \"$4\"");
  assert_contains(run("tests/run.sh")->err, " xvfb openbox ");
  shell_ok("grep '^micromamba .* poppler' calls && grep '^meson test' calls");
  assert_never_called("c-compiler|native-file");
}

static void test_every_need_has_its_names(void) {
  g_assert_cmpstr(
      shell_ok("cd \"$MANUAL/../..\" && grep -ohE \"'[a-z0-9.+-]+: \" src/scripts/prepare.sh "
               "| tr -d \"': \" | sort -u | diff - <(awk 'NF == 5 && !/^#/ "
               "{ print $1 }' src/scripts/packages.txt | sort) || true"),
      ==, "");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(SYSTEMS); i++) {
    g_autofree char *path = g_strconcat("/set-up/one-command-is-printed/", SYSTEMS[i].name, NULL);
    g_test_add_data_func(path, &SYSTEMS[i], test_one_command_is_printed);
  }
  g_test_add_func("/set-up/a-complete-system-only-builds", test_a_complete_system_only_builds);
  g_test_add_func("/set-up/a-missing-font-does-not-stop-it", test_a_missing_font_does_not_stop_it);
  g_test_add_func("/set-up/an-unknown-system-gets-debians-names",
                  test_an_unknown_system_gets_debians_names);
  g_test_add_func("/set-up/apt-goes-before-conda-forge", test_apt_goes_before_conda_forge);
  g_test_add_func("/set-up/conda-forge-serves-a-user-without-root",
                  test_conda_forge_serves_a_user_without_root);
  g_test_add_func("/set-up/a-refusal-by-sudo-does-not-stop-it",
                  test_a_refusal_by_sudo_does_not_stop_it);
  g_test_add_func("/set-up/packages-that-are-too-old-give-way-to-conda-forge",
                  test_packages_that_are_too_old_give_way_to_conda_forge);
  g_test_add_func("/set-up/the-checks-leave-nothing-out", test_the_checks_leave_nothing_out);
  g_test_add_func("/set-up/a-failed-install-is-made-again", test_a_failed_install_is_made_again);
  g_test_add_func("/set-up/an-odd-path-is-refused-before-any-download",
                  test_an_odd_path_is_refused_before_any_download);
  g_test_add_func("/set-up/tools-alone-leave-the-build-whole",
                  test_tools_alone_leave_the_build_whole);
  g_test_add_func("/set-up/every-need-has-its-names", test_every_need_has_its_names);
  return shell_run_tests();
}
