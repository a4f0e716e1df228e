// As sprite.vert, with its corners in a vertex buffer.
layout(binding = 0) uniform Object { vec4 place; };
layout(location = 0) in vec2 corner;
layout(location = 0) flat out vec4 shade;

void main()
{
    gl_Position = vec4(place.xy * 2 - 1 + corner / 32, 0, 1);
    shade = place;
}
