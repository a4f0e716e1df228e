layout(binding = 1) readonly buffer Colors { vec4 colors[]; };
layout(location = 0) rayPayloadInEXT uint payload;
hitAttributeEXT vec2 weights;

void main()
{
    uint first = gl_PrimitiveID * 3;
    precise vec4 color = mix(mix(colors[first], colors[first + 1], weights.x), colors[first + 2], weights.y);
    payload = packUnorm4x8(color);
}
