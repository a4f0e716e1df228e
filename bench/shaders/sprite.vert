// A small triangle where its object says.
layout(binding = 0) uniform Object { vec4 place; };
layout(binding = 1) readonly buffer Corners { vec2 corners[]; };
layout(location = 0) flat out vec4 shade;

void main()
{
    gl_Position = vec4(place.xy * 2 - 1 + corners[gl_VertexIndex] / 32, 0, 1);
    shade = place;
}
