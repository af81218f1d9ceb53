#include "io/text.hpp"
#include "support/shell.hpp"

namespace tromino {
namespace {

using Docs = Shell;

// The text of each block that opens with ```kind.
std::vector<std::string> blocks(const std::string& page, const std::string& kind) {
  std::vector<std::string> found;
  const std::string opening = cat("```", kind, '\n');
  for (std::size_t at = 0; (at = page.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    found.push_back(page.substr(at, page.find("```", at) - at));
  }
  return found;
}

// In a console block, a line after "$ " is a command, and the others are what it prints.
TEST_F(Docs, ExamplesPrintWhatTheyShow) {
  write("a.out", "#!/bin/sh\nexec wrong late-counter\n");
  write("homework",
        "#!/bin/sh\nread k; read r c; echo 'Enter k:'; tromino --size k --base 0 --format full "
        "--hole X $k $r $c\n");
  out("chmod +x a.out homework; cp -r " + shell_word(SOURCE_FOLDER "/samples") + " .");
  std::vector<std::filesystem::path> pages{SOURCE_FOLDER "/README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_FOLDER "/docs")) {
    pages.push_back(entry);
  }
  std::ranges::sort(pages);
  int count = 0;
  for (const std::filesystem::path& page : pages) {
    for (const std::string& block : blocks(read_file(page), "console")) {
      std::string screen;
      for (const std::string_view line : split(block, '\n')) {
        if (line.starts_with("$ ")) {
          screen += cat(line, '\n', sh(cat("exec 2>&1; ", line.substr(2))).output);
        }
      }
      EXPECT_EQ(screen, block) << page;
      ++count;
    }
  }
  EXPECT_GT(count, 10);
}

TEST_F(Docs, TheReadmesRecipesWork) {
  const std::vector<std::string> recipes = blocks(read_file(SOURCE_FOLDER "/README.md"), "bash");
  ASSERT_EQ(recipes.size(), 2U);
  out("cp -r " + shell_word(SOURCE_FOLDER "/samples") + " .");
  EXPECT_EQ(out(recipes[0]), read_file(folder / "samples/statement.out"));
  EXPECT_EQ(out(recipes[1]), "");
  write("samples/n16.out", "0\n");
  EXPECT_EQ(sh(recipes[1]).exit_status, 1);
}

TEST_F(Docs, TheReadmeShowsTheRecursionAsItIs) {
  EXPECT_EQ(blocks(read_file(SOURCE_FOLDER "/README.md"), "cpp").at(0),
            read_file(SOURCE_FOLDER "/include/tromino/cover.inc"));
}

TEST_F(Docs, ThePicturesAreCurrent) {
  EXPECT_EQ(read_file(SOURCE_FOLDER "/docs/rectangle.svg"),
            out("tromino draw --svg --size rows-cols 7 10 3 4"))
      << "To renew it: build/tromino draw --svg --size rows-cols 7 10 3 4 > docs/rectangle.svg";
  EXPECT_EQ(read_file(SOURCE_FOLDER "/docs/board.svg"), out("tromino draw --svg", "8 2 3"))
      << "To renew it: echo 8 2 3 | build/tromino draw --svg > docs/board.svg";
}

TEST_F(Docs, TheLibrarysExampleIsTheConsumerThatCiBuilds) {
  EXPECT_THAT(read_file(SOURCE_FOLDER "/tests/consumer/main.cpp"),
              testing::HasSubstr(blocks(read_file(SOURCE_FOLDER "/docs/library.md"), "cpp").at(0)));
}

TEST_F(Docs, NameEveryOptionAndFormat) {
  const std::string reference = read_file(SOURCE_FOLDER "/docs/formats.md") +
                                read_file(SOURCE_FOLDER "/docs/commands.md") +
                                read_file(SOURCE_FOLDER "/docs/submitting.md");
  const std::string names =
      out("for c in solve submission check test gen draw; do tromino $c --help; done | awk '/^  "
          "--/ {print "
          "$1}'; tromino formats | awk 'NF == 0 {exit} {print $1}'");
  EXPECT_GT(split(names, '\n').size(), 50U);
  for (const std::string_view name : split(names, '\n')) {
    EXPECT_NE(reference.find(cat('`', name)), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace tromino
