// Which outputs can be cut back into cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tromino/format.hpp"

namespace tromino::judge {

// The largest board that is read back has side 2^max_checked_k.
constexpr int max_checked_k = 13;

// Whether two neighbouring cells of a grid may have nothing between them.
bool labels_touch(const Format& format, const Puzzle& puzzle);

// The characters that a cell takes where labels touch.
Index fixed_width(const Format& format, const Puzzle& puzzle);

// What labels other than numbers may print as, in order.
std::vector<std::string_view> alphabet(const Format& format);

// Whether one of our own tiles could print as this text.
bool is_our_label(const Format& format, const Puzzle& puzzle, std::string_view text);

bool shows_whole_board(const Format& format, const Puzzle& puzzle);

// Why this output cannot be read as a tiling, if it cannot.
std::optional<std::string> why_unreadable(const Format& format, const Puzzle& puzzle);

// Why no reading of it could prove it a tiling, if none could.
std::optional<std::string> why_unprovable(const Format& format, const Puzzle& puzzle);

bool all_provable(const Format& format, const std::vector<Puzzle>& puzzles);

}  // namespace tromino::judge
