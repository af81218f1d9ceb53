// tromino check: judges an output, in the protocols of judges' checkers.
#include <algorithm>

#include "cli/command.hpp"
#include "explain/report.hpp"
#include "io/error.hpp"

namespace tromino::cli {
namespace {

using explain::testlib_words;

enum class Protocol { testlib, kattis, hustoj };

// A fault that is not the contestant's, under every protocol.
constexpr int fail_status = 3;

// What testlib's XML calls each exit status.
constexpr std::array xml_outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};

// testlib's XML, whose declared encoding is safe only for ASCII.
constexpr std::string_view xml_opening =
    R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";

struct Paths {
  std::optional<std::string> input;
  std::string output;
  std::optional<std::string> answer{};
  std::optional<std::string> report{};
};

// A pattern such as data/* must not cost its fourth file, so only an earlier report is replaced.
void require_spare(const std::string& path) {
  if (!is_regular_file(status_of(path))) return;
  InputFile old(path);
  const std::string_view text = old.read_some();
  const auto opens = [&](std::string_view word) { return text.starts_with(word); };
  if (text.empty() || opens(xml_opening) || std::ranges::any_of(testlib_words, opens)) return;
  throw UsageError(
      cat("the fourth file is for a report, but ", old.name(), " holds something else"));
}

Paths paths_for(Protocol protocol, const Arguments& arguments, bool is_auto) {
  const std::vector<std::string>& files = arguments.operands;
  if (protocol == Protocol::kattis) {
    arguments.expect_operands(3, SIZE_MAX, "INPUT ANSWER FEEDBACK_DIR [FLAG...]");
    return {files[0], "-", files[1], files[2] + "/judgemessage.txt"};
  }
  if (protocol == Protocol::hustoj) {
    arguments.expect_operands(3, 3, "INPUT ANSWER OUTPUT");
    return {files[0], files[2], files[1]};
  }
  if (is_auto && files.size() == 1) return {std::nullopt, files[0]};
  arguments.expect_operands(2, 4, "INPUT OUTPUT [ANSWER [REPORT]], or --format auto OUTPUT");
  if (files.size() == 2) return {files[0], files[1]};
  if (files.size() == 3) return {files[0], files[1], files[2]};
  require_spare(files[3]);
  return {files[0], files[1], files[2], files[3]};
}

struct Judgement {
  std::size_t status;
  std::string verdict;    // One line, with no end.
  std::string details{};  // Whole lines.
};

Judgement judge_file(const explain::Task& task, const std::string& path) {
  InputFile file(path);
  check::Recording output(file);
  const explain::Findings findings = explain::judge(task, output);
  const explain::Report report = explain::report(task, findings);
  return {static_cast<std::size_t>(findings.outcome), report.verdict,
          report.details + report.reading};
}

Judgement judge_files(const Settings& settings, const Paths& paths, Protocol protocol) try {
  const std::array<std::optional<std::string>, 3> read{paths.input, paths.output, paths.answer};
  if (std::ranges::count(read, "-") > 1) {
    throw UsageError("only one file can be standard input");
  }
  explain::Task task(settings.problem);
  if (paths.input) {
    InputFile input(*paths.input);
    task = {settings.problem, input.read_all(most_input_mebibytes), settings.doubts,
            "the INPUT " + shown_path(*paths.input)};
  }
  if (const Judgement jury = paths.answer ? judge_file(task, *paths.answer) : Judgement{};
      jury.status != 0) {
    throw Error(
        cat("the ANSWER ", shown_path(paths.answer.value()), " is rejected: ", jury.verdict));
  }
  if (protocol == Protocol::testlib && paths.output != "-" &&
      status_of(paths.output).type() == std::filesystem::file_type::not_found) {
    return {static_cast<std::size_t>(check::Outcome::wrong_format),
            "there is no output file " + shown_path(paths.output)};
  }
  return judge_file(task, paths.output);
} catch (const Error& error) {
  return {fail_status, error.what()};
}

std::string as_xml(const Judgement& judgement) {
  std::string line = xml_text(judgement.verdict);
  std::ranges::replace_if(line, [](char byte) { return (byte & 0x80) != 0; }, '?');
  return cat(xml_opening, xml_outcomes.at(judgement.status), "\">", line, "</result>\n");
}

int check(const Arguments& arguments) {
  const Settings settings(arguments, Use::judging);
  const auto protocol = arguments.choice<Protocol>("--protocol");
  const Paths paths = paths_for(protocol, arguments, settings.problem.is_auto());
  const Judgement judgement = judge_files(settings, paths, protocol);
  const std::string report =
      cat(testlib_words.at(judgement.status), judgement.verdict, '\n', judgement.details);
  const bool is_kattis = protocol == Protocol::kattis;
  const bool has_failed = judgement.status == fail_status;
  if (paths.report && !(is_kattis && has_failed)) {
    const bool wants_xml = arguments.is_on("-appes") || arguments.is_on("-APPES");
    write_file(*paths.report, writer_of(wants_xml ? as_xml(judgement) : report));
  }
  if (is_kattis && !has_failed) return judgement.status == 0 ? 42 : 43;
  print_error(report);
  return static_cast<int>(judgement.status);
}

constexpr std::array<Option, 5> options{
    {{"--protocol", "testlib|kattis|hustoj", "how the judge calls its checker"},
     {"--testset", "NAME", "ignored; testlib judges may pass it"},
     {"--group", "NAME", "ignored too"},
     {"-appes", "", "write the REPORT as testlib's XML"},
     {"-APPES", "", "the same"}}};

}  // namespace

constexpr Command check_command{
    "check",
    "check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT]]",
    "judge an output, and say why it is wrong",
    R"(Judges OUTPUT for the puzzles in INPUT, on boards up to 8192; - is standard input.
With --format auto, it judges the tiling alone, however that is printed, and INPUT
may be left out.
The exit status is 0 if it is right, 1 for a wrong answer, 2 for a wrong output
format, and 3 for a bad INPUT or option. With --protocol kattis the files are INPUT
ANSWER FEEDBACK_DIR, and with hustoj they are INPUT ANSWER OUTPUT.)",
    R"(  ./a.out < case.in | tromino check case.in -
  tromino check --format auto case.in case.out
  tromino check --format auto pasted-board.txt
)",
    check,
    options,
    testlib_words[fail_status],
    fail_status};

}  // namespace tromino::cli
