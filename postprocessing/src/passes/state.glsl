// Carries the state on from the last frame, or starts it afresh where that frame was of another game.

#include "passes/state_sightings.glsl"

#include "passes/state_memory.glsl"

const float SOAKING_HOURS = 0.15; // of game time, which by default runs 30 times as fast as ours
const float DRYING_HOURS = 1.5;
const float LONGEST_FRAME = 1.0; // seconds
const float LONGEST_GAME_STEP = 0.1; // hours
const float VOTES_TO_SWAY = 24.0; // from no opinion to a firm one

Clock currentClock()
{
    return Clock(omw.simulationTime, omw.gameHour, float(omw.weatherID), float(omw.nextWeatherID));
}

float hoursBetween(Clock last, Clock now)
{
    return mod(now.gameHour - last.gameHour, 24.0);
}

// False after a loaded game, a rest or a journey, and for a target that was cleared or holds garbage.
bool followsOn(Clock last, Clock now)
{
    return abs(now.seconds - last.seconds) <= LONGEST_FRAME && hoursBetween(last, now) <= LONGEST_GAME_STEP &&
           (now.weather == last.weather || now.weather == last.nextWeather);
}

Votes countVotes()
{
    // A read between four texels gives their mean.
    vec4 sum = vec4(0.0);
    for (float y = 1.0; y < SURVEY_SIZE; y += 2.0)
        for (float x = 1.0; x < SURVEY_SIZE; x += 2.0)
            sum += 4.0 * omw_Texture2D(MirrorwindSurvey, vec2(x, y) / SURVEY_SIZE);
    return unpackVotes(sum);
}

// An opinion that has changed sides starts firm, so that votes which are nearly even cannot make it strobe.
float swayed(float opinion, float votes)
{
    float next = clamp(opinion + votes / VOTES_TO_SWAY, -1.0, 1.0);
    return sign(next) == sign(opinion) ? next : sign(next);
}

State nextState(State last, float hoursPassed, Votes votes)
{
    return State(clamp(rainfall(), last.soak - hoursPassed / DRYING_HOURS, last.soak + hoursPassed / SOAKING_HOURS),
                 swayed(last.waterIsPlain, votes.waterIsPlain), swayed(last.waterHasMessage, votes.waterHasMessage),
                 swayed(last.floorHasAlpha, votes.floorHasAlpha));
}

void main()
{
    int slot = int(gl_FragCoord.x);
    Clock now = currentClock();
    Clock last = unpackClock(readStateCopy(MirrorwindCandidates, CLOCK_SLOT));
    vec4 lastState = readStateCopy(MirrorwindCandidates, STATE_SLOT);
    bool hasHistory = followsOn(last, now) && all(lessThanEqual(abs(lastState), vec4(1.0)));
    Votes votes = countVotes();

    if (slot == STATE_SLOT && hasHistory)
        omw_FragColor = packState(nextState(unpackState(lastState), hoursBetween(last, now), votes));
    else if (slot == STATE_SLOT)
        omw_FragColor = packState(nextState(State(rainfall(), 0.0, 0.0, 0.0), 0.0, votes));
    else if (slot == CLOCK_SLOT)
        omw_FragColor = packClock(now);
    else if (slot < SUN_SLOT)
        omw_FragColor = memorySlot(slot, hasHistory, votes);
    else
        omw_FragColor = packSighting(sight(slot, hasHistory));
}
