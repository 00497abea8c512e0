// Placement new.
#pragma once
#include <new>
