// Four bones a vertex.
layout(binding = 0) uniform Camera { mat4 view; };
layout(binding = 1) readonly buffer Bones { mat4 bones[]; };
layout(location = 0) in vec4 position;
layout(location = 1) in uvec4 joints;
layout(location = 0) flat out vec4 shade;

void main()
{
    mat4 skin = bones[joints.x] + bones[joints.y] + bones[joints.z] + bones[joints.w];
    precise vec4 placed = view * (skin * vec4(position.xy * 2 - 1, 0, 1));
    gl_Position = placed;
    shade = position;
}
