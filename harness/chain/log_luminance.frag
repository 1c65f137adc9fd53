#version 120
// Rec. 709 luminance in stops, with -9 to 4 stored as 0 to 1.
varying vec2 uv;
uniform sampler2D scene;

void main()
{
    float stops = log2(max(dot(texture2D(scene, uv).rgb, vec3(0.2126, 0.7152, 0.0722)), 0.004));
    gl_FragColor = vec4((stops + 9.0) / 13.0);
}
