// Three textures a pixel, chosen by its material from one large array.
layout(binding = 0) readonly buffer Materials { uvec4 materials[]; };
layout(binding = 1) uniform sampler2D textures[];
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    uvec4 material = materials[uint(gl_FragCoord.y) / 4 * 64 + uint(gl_FragCoord.x) / 4];
    color = texture(textures[nonuniformEXT(material.x)], uv) * texture(textures[nonuniformEXT(material.y)], uv * 3) +
            texture(textures[nonuniformEXT(material.z)], uv * 7) / 4;
}
