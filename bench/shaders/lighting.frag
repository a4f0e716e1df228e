// Forward shading: a texture, and a list of lights for each tile of the screen.
struct Light { vec4 position, color; };
layout(binding = 0) uniform Frame { vec4 ambient; uvec4 light_count; };
layout(binding = 1) readonly buffer Lights { Light lights[]; };
layout(binding = 2) readonly buffer Lists { uint lists[]; };
layout(binding = 3) uniform sampler2D albedo;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    uint tile = (uint(gl_FragCoord.y) / 32 * 8 + uint(gl_FragCoord.x) / 32) * light_count.x;
    precise vec4 light = ambient;
    uint i = 0;
    do { // as in product.comp
        uint which = lists[tile + i];
        light += lights[which].color / (4 + 40 * distance(lights[which].position.xy, uv));
    } while (++i < light_count.x);
    color = light * texture(albedo, uv);
}
