#pragma once

#include "harness/compare/compare.hpp"

/// A film is a picture that holds one or more frames of the same size, each below the one before.
namespace harness {

struct Film {
    int frames = 1;
    int firstNumber = 0; ///< What the first of them is called.
};

/// `actual` with the reference's pixels under the masks, in every frame. They are of one size.
Image masked(const Image& reference, Image actual, int frames, const std::vector<Area>& masks);

/// Compares frame with frame, and gives the worst, or else any flicker between them. The area is in the whole film.
Comparison compareFilms(const Image& reference, const Image& actual, const Film& film, const Strictness& strictness);

} // namespace harness
