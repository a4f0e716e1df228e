#version 460
// Control flow and locals of many kinds, for the optimiser and for debug information.
layout(local_size_x = 4) in;
layout(constant_id = 0) const int rounds = 3;
layout(binding = 0) buffer Data { uint data[]; };

struct Ray { vec3 origin; float weights[2]; mat2 turn; };
shared uint unread[4];
const bool never = false;

uint unused(uint x) { return x + 1; }

uint pick(uint x, out bool found) {
    found = false;
    for (uint i = 0; i < 9; i++) {
        if (i * i == x) { found = true; return i; }
        if (i == 5) continue;
        x += 2;
    }
    return x;
}

void main() {
    uint x = gl_GlobalInvocationID.x, total = 0;
    int mode = 2;
    bool yes = true, found;
    Ray ray = Ray(vec3(1, 2, x), float[](0.5, 4), mat2(2));
    unread[x] = x;
    switch (mode) {
    case 1: total = 100; break;
    case 2: if (x == 1) break; total += 7;
    case 3: total += 1; break;
    default: total = 50;
    }
    do {
        if (x == 2) break;
        total += uint(mode * 8 / 3);
    } while (never);
    while (yes) {
        total += x;
        if (total > 12 || x == 0) break;
        if (yes) continue;
        total = 0;
    }
    for (int i = 0; i < rounds; i += yes && x > 1 ? 2 : 1) {
        if (yes) break;
        total += 1000;
    }
    for (int i = 0; i < rounds; i++) {
        ray.origin.y += ray.weights[1];
        ray.turn[1].x = ray.origin.z * float(mode);
        if (!yes) return;
    }
    if (x > 1) total += 3; else total -= 1;
    total += pick(x, found) + (x + 1) * (1 + x) + uint(-(-mode));
    data[x] = total + uint(ray.origin.y + ray.turn[1].x + ray.turn[0].x) + (found ? 256 : 0);
}
