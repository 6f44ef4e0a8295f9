// A pixel of splats has two words: the nearest speck's nearness and colour, in 14 bits and 6 a
// channel, and the sum of how much light they all stop. Neither depends on the order of threads.
uniform vec2 depths; // the base-2 logarithms of the nearest, and of the farthest over that

// Flips some of the colour's bits, or the reddest of those equally near would always win.
uint scramble_at(int index) {
    uint bits = uint(index) * 0x9e3779b9u;
    return (bits ^ bits >> 15) * 0x846ca68bu >> 14;
}
