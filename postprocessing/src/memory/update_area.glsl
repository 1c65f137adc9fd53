// The part of the panorama that a frame can change.

// Besides the screen's own directions: the viewpoint is not quite at the eye, and what stands on the screen may reach
// above it.
const float UPDATE_MARGIN = 0.4; // the sine of 24 degrees

bool isNearScreen(vec3 viewDirection)
{
    vec2 slopes = max(principalPoint(), omw.resolution - principalPoint()) / focalLength();
    vec2 outside = (abs(viewDirection.xy) + slopes * viewDirection.z) * inversesqrt(1.0 + slopes * slopes);
    return max(outside.x, outside.y) < UPDATE_MARGIN;
}

omw_In float isRedrawn;

bool mayChange(vec2 texel)
{
    return isRedrawn > 0.5 || texel.y > PANORAMA_SIZE || isNearScreen(mat3(omw.viewMatrix) * directionOfTexel(texel));
}
