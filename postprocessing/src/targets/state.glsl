// MirrorwindState: what holds for the whole frame, one texel a slot. MirrorwindSurvey is the evidence for some of it.

const int STATE_SLOT = 0;
const int CLOCK_SLOT = 1;
const int MEMORY_CLOCK_SLOT = 2;
const int VIEWPOINT_SLOT = 3;
const int LAST_VIEWPOINT_SLOT = 4; // of the frame before, or NO_VIEWPOINT if all that it saw is to be forgotten
const int SUN_SLOT = 5; // a Sighting
const int FIRST_LIGHT_SLOT = 6; // a Sighting for each point light, in the engine's order
const int SLOTS = FIRST_LIGHT_SLOT + MOST_LIGHTS;
const vec2 STATE_SIZE = vec2(SLOTS, 1.0);

vec4 readSlot(sampler2D state, int slot)
{
    return TEXEL(state, vec2(slot, 0.0), STATE_SIZE);
}

struct State
{
    float soak; // of the ground outdoors, from 0 to 1
    // These are opinions, from -1 for a firm no to 1 for a firm yes.
    float waterIsPlain;
    float waterHasMessage;
    float floorHasAlpha;
};

vec4 packState(State state)
{
    return vec4(state.soak, state.waterIsPlain, state.waterHasMessage, state.floorHasAlpha);
}

State unpackState(vec4 texel)
{
    return State(texel.x, texel.y, texel.z, texel.w);
}

// When the state was written. It tells the next frame how much time has passed, or that this is another game.
struct Clock
{
    float seconds;
    float gameHour;
    float weather;
    float nextWeather;
};

const float CLOCK_WEATHER_BASE = 1000.0; // so that a cleared target reads as no weather at all

vec4 packClock(Clock clock)
{
    return vec4(clock.seconds, clock.gameHour, vec2(clock.weather, clock.nextWeather) + CLOCK_WEATHER_BASE);
}

Clock unpackClock(vec4 texel)
{
    return Clock(texel.x, texel.y, texel.z - CLOCK_WEATHER_BASE, texel.w - CLOCK_WEATHER_BASE);
}

// What the memory's age is told by.
struct MemoryClock
{
    float now; // seconds, but it runs faster while the light changes
    float light;
    float indoors;
};

vec4 packMemoryClock(MemoryClock clock)
{
    return vec4(clock.now, clock.light, clock.indoors, 0.0);
}

MemoryClock unpackMemoryClock(vec4 texel)
{
    return MemoryClock(texel.x, texel.y, texel.z);
}

// Where the memory's panorama is seen from.
struct Viewpoint
{
    vec3 centre; // in the world
    float seal; // a whole number that is its own
};

const Viewpoint NO_VIEWPOINT = Viewpoint(vec3(0.0), -1.0);

vec4 packViewpoint(Viewpoint viewpoint)
{
    return vec4(viewpoint.centre, viewpoint.seal);
}

Viewpoint unpackViewpoint(vec4 texel)
{
    return Viewpoint(texel.xyz, texel.w);
}

struct Sighting
{
    vec3 worldPoint;
    float visibility; // from the eye, when that could last be told
};

vec4 packSighting(Sighting sighting)
{
    return vec4(sighting.worldPoint, sighting.visibility);
}

Sighting unpackSighting(vec4 texel)
{
    return Sighting(texel.xyz, texel.w);
}

// Each opinion's votes: for it are positive, and against it negative.
struct Votes
{
    float waterIsPlain;
    float waterHasMessage;
    float floorHasAlpha;
    float placeIsNew;
};

const float SURVEY_SIZE = 6.0;

vec4 packVotes(Votes votes)
{
    return vec4(votes.waterIsPlain, votes.waterHasMessage, votes.floorHasAlpha, votes.placeIsNew);
}

Votes unpackVotes(vec4 texel)
{
    return Votes(texel.x, texel.y, texel.z, texel.w);
}
