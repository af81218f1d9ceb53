#include "judge/cases.hpp"

#include <random>

namespace tromino::judge {
namespace {

// Up to this k, boards are small enough to take many holes.
constexpr int small_k = 4;

// Off both diagonals, where swapped or mirrored coordinates would go unnoticed. Needs: k >= 2.
// The standard fixes the engine's numbers but not a distribution's, so none is used.
Cell seeded_hole(int k, Corner quadrant, std::mt19937_64& random) {
  const Index half = Index{1} << (k - 1);
  const auto offset = [&] {
    return static_cast<Index>(random() % static_cast<std::uint64_t>(half));
  };
  while (true) {
    const Cell hole = toward({offset(), offset()}, quadrant, half);
    if (hole.row != hole.col && hole.row + hole.col != 2 * half - 1) return hole;
  }
}

std::vector<Cell> choose_holes(int k, const Plan& plan, std::mt19937_64& random) {
  const bool thorough = plan.depth == Plan::Depth::thorough;
  const Index side = Index{1} << k;
  std::vector<Cell> holes;
  if (k <= (thorough ? small_k : 1)) {
    for (Index i = 0; i < side * side; ++i) holes.push_back({i / side, i % side});
    return holes;
  }
  for (const Corner corner : Format{}.order) {
    if (thorough) holes.push_back(toward({side / 2 - 1, side / 2 - 1}, corner, 1));
    if (thorough || k <= small_k || corner == k % 4) {
      holes.push_back(seeded_hole(k, corner, random));
    }
    if (thorough || (k == plan.max_k && corner == bottom_right)) {
      holes.push_back(toward({0, 0}, corner, side - 1));
    }
  }
  return holes;
}

// Counts go wrong where they outgrow a 32-bit or a 64-bit integer.
bool is_telling_count(int k, const Plan& plan) {
  return plan.depth == Plan::Depth::thorough || k <= small_k || k == plan.max_k ||
         (k >= 16 && k <= 65 && k % 16 <= 1);
}

}  // namespace

std::vector<std::vector<Puzzle>> choose_inputs(const Format& format, const Plan& plan) {
  std::mt19937_64 random(plan.seed);
  std::vector<std::vector<Puzzle>> inputs;
  const bool counts = format.layout == Layout::count;
  for (int k = plan.min_k; k <= plan.max_k; ++k) {
    if (counts && !is_telling_count(k, plan)) continue;
    const std::vector<Cell> holes =
        counts ? std::vector<Cell>{{0, 0}} : choose_holes(k, plan, random);
    for (const Cell hole : holes) inputs.push_back({{k, hole}});

    // Large, small, large: a counter or a board that is not reset shows.
    if (format.cases != Cases::one && (k <= small_k || k == plan.max_k)) {
      inputs.push_back({{k, holes.front()}, inputs.front().front(), {k, holes.back()}});
    }
  }
  return inputs;
}

}  // namespace tromino::judge
