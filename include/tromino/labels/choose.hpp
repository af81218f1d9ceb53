/// From a format's value to the labelling that it names.
#pragma once

#include "tromino/format.hpp"
#include "tromino/labels/color.hpp"
#include "tromino/labels/letters.hpp"
#include "tromino/labels/reading.hpp"
#include "tromino/labels/recursion.hpp"
#include "tromino/labels/shape.hpp"

namespace tromino {

/// Calls `use` with an object of the labelling's type.
template <class Use>
void with_labelling(Labels labels, Use use) {
  switch (labels) {
    case Labels::recursion: return use(RecursionLabels{});
    case Labels::reading: return use(ReadingLabels{});
    case Labels::shape: return use(ShapeLabels{});
    case Labels::color: return use(ColorLabels{});
    case Labels::letters: return use(LetterLabels{});
  }
}

}  // namespace tromino
