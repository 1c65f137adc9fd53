#pragma once

#include "harness/world/environment.hpp"

#include <osg/Matrixd>
#include <osg/Texture2D>

namespace harness {

/// What the engine hands to post-processing each frame. The scene renderer makes it and the chain reads it.
struct Frame {
    int width = 0;
    int height = 0;
    osg::ref_ptr<osg::Texture2D> colour;
    osg::ref_ptr<osg::Texture2D> depth;
    osg::ref_ptr<osg::Texture2D> normals;
    osg::ref_ptr<osg::Texture2D> distortion; ///< Null where nothing distorts.
    osg::Matrixd projection;                 ///< As omw.projectionMatrix, so reversed with reverse Z.
    osg::Matrixd view;
    osg::Matrixd previousView;
    Environment environment;
    int number = 0;       ///< omw.frameNumber, from 0.
    double time = 0;      ///< Seconds of simulation.
    double deltaTime = 0; ///< Seconds since the frame before.
};

} // namespace harness
