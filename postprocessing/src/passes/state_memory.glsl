// Where the panorama is seen from, how fast it ages, and whether it is of this place at all.

#include "memory/recollect.glsl"

const float VIEWPOINT_LEASH = 64.0; // world units; each move of the viewpoint blurs the panorama a little
const float LIGHT_CHANGE_TO_FORGET = 0.3; // of the light
const float DOORWAY_CHANGE = 0.02; // in lightLevel
const float FASTEST_DAWN = 0.02; // of the light, a second; lightning is much faster
const float VOTES_TO_FORGET = 36.0; // a seventh of the screen; someone who comes close covers less
const float LATEST_CLOCK = 32768.0; // seconds; a larger float would lose the step of a frame
const float FIRST_SEAL = 1000.0;
const float SEAL_RANGE = 1048576.0; // a float holds every whole number up to 16 times this

float lightLevel()
{
    const float DARKEST_TELLING = 0.1;
    return brightnessOf(omw.ambientColor.rgb + omw.sunColor.rgb + omw.fogColor.rgb) + DARKEST_TELLING;
}

// Rooms lie at much the same coordinates, so a door need not move the eye far. But it changes the light, or the view.
bool isSamePlace(MemoryClock last, Votes votes)
{
    bool hasSameLight = !omw.isInterior || abs(lightLevel() - last.light) < DOORWAY_CHANGE;
    return !hasEyeJumped() && last.indoors == indoors() && hasSameLight && votes.placeIsNew < VOTES_TO_FORGET;
}

MemoryClock nextMemoryClock(MemoryClock last, bool remembers)
{
    // A change of light ages everything, so that no daylight is left after dusk.
    float light = lightLevel();
    if (remembers && !omw.isInterior)
        light = min(light, last.light * (1.0 + FASTEST_DAWN * omw.deltaSimulationTime));
    float change = abs(light - last.light) / min(light, last.light);
    float now = last.now + omw.deltaSimulationTime + DISTANT_LIFETIME * uMemory * change / LIGHT_CHANGE_TO_FORGET;
    return MemoryClock(remembers ? now : 0.0, light, indoors());
}

Viewpoint nextViewpoint(Viewpoint last)
{
    if (last.seal == NO_VIEWPOINT.seal)
        return Viewpoint(omw.eyePos.xyz, FIRST_SEAL + mod(float(omw.frameNumber), SEAL_RANGE));
    return distance(last.centre, omw.eyePos.xyz) < VIEWPOINT_LEASH ? last : Viewpoint(omw.eyePos.xyz, last.seal + 1.0);
}

vec4 memorySlot(int slot, bool hasHistory, Votes votes)
{
    Viewpoint last = unpackViewpoint(readStateCopy(MirrorwindCandidates, VIEWPOINT_SLOT));
    MemoryClock lastClock = unpackMemoryClock(readStateCopy(MirrorwindCandidates, MEMORY_CLOCK_SLOT));
    bool remembers = hasHistory && hasMemory() && lastClock.now < LATEST_CLOCK && isSamePlace(lastClock, votes);
    if (!remembers)
        last = NO_VIEWPOINT;
    return slot == MEMORY_CLOCK_SLOT ? packMemoryClock(nextMemoryClock(lastClock, remembers))
                                     : packViewpoint(slot == VIEWPOINT_SLOT ? nextViewpoint(last) : last);
}
