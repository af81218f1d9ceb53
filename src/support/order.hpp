// The order of the quadrants as users write it, such as tl,tr,bl,br.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "support/text.hpp"
#include "tromino/format.hpp"

namespace tromino {

inline std::string order_text(const Order& order) {
  constexpr std::array<std::string_view, 4> names{"tl", "tr", "bl", "br"};
  return join(std::array{names[order[0]], names[order[1]], names[order[2]], names[order[3]]}, ",");
}

inline std::optional<Order> parse_order(std::string_view text) {
  Order order = Format{}.order;
  while (order_text(order) != text) {
    if (!std::next_permutation(order.begin(), order.end())) return std::nullopt;
  }
  return order;
}

}  // namespace tromino
