-- Stops the world at time zero, or sets its pace.
local world = require('openmw.world')
local shot = require('scripts.testbed.shot') -- written for each run

local function onNewGame()
    if shot.timeScale > 0 then world.setSimulationTimeScale(shot.timeScale) end
end

-- Starting a game clears any pause set in onInit, so this waits for the first frame.
local function onPlayerAdded()
    if shot.timeScale == 0 then world.pause('testbed') end
end

return { engineHandlers = { onNewGame = onNewGame, onPlayerAdded = onPlayerAdded } }
