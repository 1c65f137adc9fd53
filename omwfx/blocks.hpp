#pragma once

#include "omwfx/reader.hpp"

/// The keys of each kind of block. Each function reads from just after the opening brace up to the closing one.
namespace omwfx::blocks {

Uniform readUniform(Reader& reader, Text name, ValueType type);
Sampler readSampler(Reader& reader, Text name, int dimensions);
RenderTarget readTarget(Reader& reader, Text name);
void readTechnique(Reader& reader, Technique& technique);

/// From just after a header's opening parenthesis to just after its closing one.
void readHeader(Reader& reader, Pass& pass);

} // namespace omwfx::blocks
