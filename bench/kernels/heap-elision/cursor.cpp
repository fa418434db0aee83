#include "cursor.h"

struct Cursor::State {
  uint64_t position;
};

Cursor::Cursor(uint64_t start) : state(new State{start}) {}

Cursor::~Cursor() = default;

void Cursor::skip(uint32_t distance) { state->position += distance; }

uint64_t Cursor::position() const { return state->position; }
